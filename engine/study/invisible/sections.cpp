#include <algorithm>

#include "plyground/study/invisible/invisible_study.h"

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

enum : Tag { kDecks = 1, kExploration, kPanel, kChallenge, kCamera, kClaim, kSpeed, kSuspect };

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

invisible::Reading read_suspect(BitReader& in) {
  const std::vector<Misreading> all = invisible::all_misreadings();
  invisible::Reading reading;
  for (int left = in.count(std::ssize(all)); left > 0; --left) {
    reading = reading.with(all[in.number(std::ssize(all) - 1)]);
  }
  return reading;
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
  }
  if (const auto& camera = study.camera()) {
    write_section(sections, kCamera, [&](BitWriter& out) {
      out.number(camera->zoom);
      out.signed_number(camera->x);
      out.signed_number(camera->y);
    });
  }
  if (!study.claim()->empty()) {
    write_section(sections, kClaim, [&](BitWriter& out) { out.text(*study.claim()); });
  }
  if (study.speed_percent() != InvisibleStudy::kNormalSpeed) {
    write_section(sections, kSpeed, [&](BitWriter& out) { out.number(study.speed_percent()); });
  }
  if (const auto& suspect = study.suspect()) {
    write_section(sections, kSuspect, [&](BitWriter& out) {
      out.number(std::ssize(suspect->misreadings()));
      for (const Misreading part : suspect->misreadings()) out.number(static_cast<int>(part));
    });
  }
  return sections;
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
    study.panel_ = static_cast<Panel>(in.number(static_cast<int>(Panel::kCompare)));
    study.map_mover_ = read_player(in);
  });
  reader.optional(kChallenge, [&](BitReader& in) {
    const Player side = read_player(in);
    study.challenge_ = {side, in.flag()};
  });
  reader.optional(kCamera, [&](BitReader& in) { study.camera_ = read_camera(in); });
  reader.optional(kClaim,
                  [&](BitReader& in) { study.claim_ = in.text(InvisibleStudy::kMaxClaimBytes); });
  reader.optional(kSpeed, [&](BitReader& in) {
    study.speed_percent_ = static_cast<int>(in.number(InvisibleStudy::kMaxSpeed));
    in.require(study.speed_percent_ >= InvisibleStudy::kMinSpeed);
  });
  reader.optional(kSuspect, [&](BitReader& in) {
    study.suspect_ = read_suspect(in);
    in.require(has_judge_sizes(*study.decks_));
  });
  PLY_CHECK(reader.finish());
  study.answer_ = solve(*study.decks_);
  return study;
}

}  // namespace plyground::study
