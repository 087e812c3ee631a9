#include <algorithm>

#include "plyground/invisible/format.h"
#include "plyground/study/invisible/invisible_study.h"
#include "plyground/study/invisible/solutions.h"

namespace plyground::study {
namespace {

using invisible::Card;
using invisible::Decks;
using invisible::kPlayers;
using invisible::Line;
using invisible::Misreading;
using invisible::Move;
using invisible::Player;
using invisible::Tree;
using Camera = InvisibleStudy::Camera;
using Panel = InvisibleStudy::Panel;
using StressSummary = InvisibleStudy::StressSummary;

enum : Tag {
  kDecks = 1,
  kExploration,
  kPanel,
  kChallenge,
  kCamera,
  kClaim,
  kSpeed,
  kSuspect,
  kGame,
  kStressSummary,
  kClaimDecks,
  kExpected,
  kLevels,
  kStepping = 20,
  kWholeTree
};

void write_player(BitWriter& out, Player player) { out.flag(player == Player::kSecond); }
Player read_player(BitReader& in) { return in.flag() ? Player::kSecond : Player::kFirst; }

void write_cards(BitWriter& out, const Decks& decks) {
  const int highest =
      std::max({std::ranges::max(decks.first).score, std::ranges::max(decks.second).score, 1});
  out.number(highest - 1);
  for (const Player player : kPlayers) {
    out.number(std::ssize(decks[player]) - 1);
    for (const Card card : decks[player]) {
      out.flag(card.is_jammer());
      if (!card.is_jammer()) out.below(card.score - 1, highest);
    }
  }
}

Decks read_cards(BitReader& in) {
  const int highest = static_cast<int>(in.number(invisible::kMaxScore - 1)) + 1;
  Decks decks;
  for (const Player player : kPlayers) {
    decks[player].resize(in.count(invisible::kMaxCardsExplored - 1) + 1);
    for (Card& card : decks[player]) {
      card = in.flag() ? invisible::kJammer : Card{in.below(highest) + 1};
    }
  }
  return decks;
}

void write_exploration(BitWriter& out, const InvisibleStudy& study) {
  for (const Move move : *study.line()) out.flag(move == Move::kPass);
  out.below(study.cursor(), std::ssize(*study.line()) + 1);
  out.number(std::ssize(*study.outline()));
  for (const bool unfolded : *study.outline()) out.flag(unfolded);
}

/// A line needs no length, since it runs to the end of the game.
Line read_line(BitReader& in, const Decks& decks) {
  Line line;
  for (invisible::State state; !state.position.is_over();) {
    const Move move = in.flag() ? Move::kPass : Move::kPlay;
    if (!in.require(is_legal(decks, state.position, move))) break;
    line.push_back(move);
    state = after(decks, state, move);
  }
  return line;
}

invisible::Outline read_outline(BitReader& in) {
  invisible::Outline outline;
  for (int left = in.count(Tree::kMaxNodes); left > 0; --left) outline.push_back(in.flag());
  return outline;
}

Camera read_camera(BitReader& in) {
  Camera camera;
  camera.zoom = static_cast<int>(in.number(Camera::kMaxZoom));
  camera.x = static_cast<int>(in.signed_number(Camera::kMaxOffset));
  camera.y = static_cast<int>(in.signed_number(Camera::kMaxOffset));
  in.require(camera.zoom >= Camera::kMinZoom);
  return camera;
}

void write_stepping(BitWriter& out, const invisible::Stepping& stepping) {
  out.number(static_cast<int>(stepping.algorithm));
  out.number(stepping.omitted);
  out.number(stepping.step);
}

invisible::Stepping read_stepping(BitReader& in) {
  return {invisible::kAlgorithms[in.number(invisible::kAlgorithms.size() - 1)],
          static_cast<invisible::KeyParts>(in.number((1 << invisible::kKeyPartNames.size()) - 1)),
          static_cast<int>(in.number(invisible::kMaxStep))};
}

void write_game(BitWriter& out, const InvisibleChallenge& challenge) {
  out.number(std::ssize(*challenge.moves));
  for (const Move move : *challenge.moves) out.flag(move == Move::kPass);
  out.flag(challenge.set_aside);
  out.flag(challenge.cards_changed);
}

void read_game(BitReader& in, const Decks& decks, InvisibleChallenge& challenge) {
  Line moves(in.count(Tree::kMaxNodes));
  for (Move& move : moves) move = in.flag() ? Move::kPass : Move::kPlay;
  in.require(replay(decks, moves).size() > moves.size());
  challenge.moves = std::move(moves);
  challenge.set_aside = in.flag();
  challenge.cards_changed = in.flag();
}

/// The game of a link that has a challenge but no section for its moves. It is over if the line is
/// unfolded to its end, and otherwise stands at the visitor's first turn from the cursor on.
Line game_on_the_line(const InvisibleStudy& study, Player side) {
  Line moves = *study.line();
  if (study.tree().find(moves) != Tree::kNone) return moves;
  const bool own_turn = replay(*study.decks(), study.path()).back().position.mover == side;
  moves.resize(study.cursor() + (own_turn ? 0 : 1));
  return moves;
}

void write_reading(BitWriter& out, invisible::Reading reading) {
  out.number(std::ssize(reading.misreadings()));
  for (const Misreading part : reading.misreadings()) out.number(static_cast<int>(part));
}

invisible::Reading read_reading(BitReader& in) {
  const std::vector<Misreading> all = invisible::all_misreadings();
  invisible::Reading reading;
  for (int left = in.count(std::ssize(all)); left > 0; --left) {
    reading = reading.with(all[in.number(std::ssize(all) - 1)]);
  }
  return reading;
}

StressSummary read_summary(BitReader& in) {
  const int misreadings = std::ssize(invisible::all_misreadings());
  StressSummary summary{
      static_cast<StressSummary::Kind>(in.number(static_cast<int>(StressSummary::Kind::kFlood)))};
  summary.suspects.resize(in.count(misreadings * misreadings));
  for (invisible::Reading& suspect : summary.suspects) suspect = read_reading(in);
  in.require(summary.kind == StressSummary::Kind::kDiagnosed || summary.suspects.empty());
  return summary;
}

void pack_comparison(const InvisibleStudy& study, Sections& sections) {
  if (!study.claim()->empty()) {
    write_section(sections, kClaim, [&](BitWriter& out) { out.text(*study.claim()); });
  }
  if (const auto& suspect = study.suspect()) {
    write_section(sections, kSuspect, [&](BitWriter& out) { write_reading(out, *suspect); });
  }
  if (const auto& summary = study.stress_summary()) {
    write_section(sections, kStressSummary, [&](BitWriter& out) {
      out.number(static_cast<int>(summary->kind));
      out.number(std::ssize(summary->suspects));
      for (const invisible::Reading suspect : summary->suspects) write_reading(out, suspect);
    });
  }
  if (const auto& decks = study.claim_decks()) {
    write_section(sections, kClaimDecks, [&](BitWriter& out) { write_cards(out, **decks); });
  }
  if (const auto& expected = study.expected()) {
    write_section(sections, kExpected, [&](BitWriter& out) { out.signed_number(*expected); });
  }
}

}  // namespace

Sections pack(const InvisibleStudy& study) {
  Sections sections;
  write_section(sections, kDecks, [&](BitWriter& out) { write_cards(out, *study.decks()); });
  write_section(sections, kExploration, [&](BitWriter& out) { write_exploration(out, study); });
  if (study.panel() != Panel::kTable || study.map_mover() != Player::kFirst) {
    write_section(sections, kPanel, [&](BitWriter& out) {
      out.number(static_cast<int>(study.panel()));
      write_player(out, study.map_mover());
    });
  }
  if (const auto& challenge = study.challenge()) {
    write_section(sections, kChallenge, [&](BitWriter& out) {
      write_player(out, challenge->side);
      out.flag(challenge->hints);
    });
    write_section(sections, kGame, [&](BitWriter& out) { write_game(out, *challenge); });
  }
  if (const auto& camera = study.camera(); camera && camera->whole) {
    write_section(sections, kWholeTree, [](BitWriter&) {});
  } else if (camera) {
    write_section(sections, kCamera, [&](BitWriter& out) {
      out.number(camera->zoom);
      out.signed_number(camera->x);
      out.signed_number(camera->y);
    });
  }
  if (study.speed_percent() != InvisibleStudy::kNormalSpeed) {
    write_section(sections, kSpeed, [&](BitWriter& out) { out.number(study.speed_percent()); });
  }
  if (study.levels() != InvisibleStudy::kUsualLevels) {
    write_section(sections, kLevels, [&](BitWriter& out) { out.number(study.levels() - 1); });
  }
  if (study.stepping() != invisible::Stepping{}) {
    write_section(sections, kStepping,
                  [&](BitWriter& out) { write_stepping(out, study.stepping()); });
  }
  pack_comparison(study, sections);
  return sections;
}

std::optional<Decks> unpack_decks(const Sections& sections) {
  const auto section = sections.find(kDecks);
  if (section == sections.end()) return std::nullopt;
  BitReader in(section->second);
  Decks decks = read_cards(in);
  return in.finished() ? std::optional(std::move(decks)) : std::nullopt;
}

Result<InvisibleStudy> unpack_invisible(Sections sections) {
  InvisibleStudy study;
  SectionReader reader(std::move(sections));
  reader.required(kDecks, [&](BitReader& in) { study.decks_ = read_cards(in); });
  reader.required(kExploration, [&](BitReader& in) {
    study.line_ = read_line(in, *study.decks_);
    study.cursor_ = in.below(std::ssize(*study.line_) + 1);
    study.outline_ = read_outline(in);
    const Tree tree = study.tree();
    in.require(tree.outline() == *study.outline_ && tree.find(study.path()) != Tree::kNone);
  });
  reader.optional(kPanel, [&](BitReader& in) {
    study.panel_ = static_cast<Panel>(in.number(static_cast<int>(Panel::kSteps)));
    study.map_mover_ = read_player(in);
  });
  reader.optional(kChallenge, [&](BitReader& in) {
    const Player side = read_player(in);
    study.challenge_ = {side, in.flag(), game_on_the_line(study, side)};
  });
  reader.optional(kGame, [&](BitReader& in) {
    if (in.require(study.challenge_.has_value())) read_game(in, *study.decks_, *study.challenge_);
  });
  reader.optional(kCamera, [&](BitReader& in) { study.camera_ = read_camera(in); });
  reader.optional(kWholeTree, [&](BitReader& in) {
    if (in.require(!study.camera_)) study.camera_ = Camera{.whole = true};
  });
  reader.optional(kClaim,
                  [&](BitReader& in) { study.claim_ = in.text(InvisibleStudy::kMaxClaimBytes); });
  reader.optional(kSpeed, [&](BitReader& in) {
    study.speed_percent_ = static_cast<int>(in.number(InvisibleStudy::kMaxSpeed));
    in.require(study.speed_percent_ >= InvisibleStudy::kMinSpeed);
  });
  reader.optional(kLevels, [&](BitReader& in) {
    study.levels_ = static_cast<int>(in.number(InvisibleStudy::kMaxLevels - 1)) + 1;
  });
  reader.optional(kStepping, [&](BitReader& in) { study.stepping_ = read_stepping(in); });
  reader.optional(kClaimDecks, [&](BitReader& in) {
    study.claim_decks_ = read_cards(in);
    in.require(study.claim_decks_ != study.decks_);
  });
  // A reading is played by plain search, which only the judge's sizes keep quick.
  const auto may_have_suspects = [&] {
    return has_judge_sizes(*study.claim_decks_.value_or(study.decks_));
  };
  reader.optional(kSuspect, [&](BitReader& in) {
    study.suspect_ = read_reading(in);
    in.require(may_have_suspects());
  });
  reader.optional(kStressSummary, [&](BitReader& in) {
    study.stress_summary_ = read_summary(in);
    in.require(study.stress_summary_->suspects.empty() || may_have_suspects());
  });
  reader.optional(kExpected, [&](BitReader& in) {
    study.expected_ = in.signed_number(invisible::kLargestAnswer);
  });
  PLY_CHECK(reader.finish());
  study.answer_ = solution_of(*study.decks_)->answer();
  return study;
}

}  // namespace plyground::study
