// "Why does my bot lose?" A game's diagnosis passes between workers as its bytes.
#include "plyground/territory/review/diagnosis.h"

#include <algorithm>
#include <bit>

#include <emscripten/bind.h>

#include "plyground/api/arena_games.h"
#include "web/bindings/values.h"

namespace plyground::web {
namespace {

using territory::GameDiagnosis;
using DiagnosisBytes = std::array<std::uint8_t, sizeof(GameDiagnosis)>;

val diagnose_linked_game(const std::string& link, int side, std::string opponent) {
  const Result<territory::DiagnosisRequest> request =
      api::diagnosis_request(link, side, std::move(opponent));
  if (!request) return refusal(request.error());
  return value_of({{"value", std::bit_cast<DiagnosisBytes>(diagnose_game(*request))}});
}

val sum_diagnoses(const val& list) {
  std::vector<GameDiagnosis> games;
  for (const val& game : emscripten::vecFromJSArray<val>(list)) {
    DiagnosisBytes bytes{};
    std::ranges::copy(emscripten::convertJSArrayToNumberVector<std::uint8_t>(game), bytes.begin());
    games.push_back(std::bit_cast<GameDiagnosis>(bytes));
  }
  const territory::Diagnosis diagnosis = sum_up(games);
  return in_both_languages("value", [&](const Catalogue& say) {
    return value_of(diagnosis_json(diagnosis, std::cref(say)));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(diagnosis) {
  emscripten::function("diagnoseGame", &diagnose_linked_game);
  emscripten::function("sumDiagnoses", &sum_diagnoses);
}

}  // namespace plyground::web
