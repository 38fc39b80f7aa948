// One type for many games, so that an algorithm is compiled once for them all.
//
// An `abstract_game` has the rules as virtual functions, on positions and moves that are mere
// words. An algorithm picks its method by the members that rules have, so it is given one of three
// views: `erased_game` has the rules alone, `guided_game` adds the speed hooks, and `split_game`
// the independent parts. Only an `abstract_game` itself can have scores or extra turns.
#pragma once

#include "erased_values.hpp"

#include <foregone/core/identity.hpp>
#include <foregone/foregone.hpp>

#include <memory>
#include <utility>

namespace cli {

/// Refers to a callback of any type, which must outlive it.
template <class Item>
class callback {
 public:
  template <class Function>
  explicit callback(const Function* function)
      : function_(function), call_([](const void* held, const Item& item) {
          (*static_cast<const Function*>(held))(item);
        }) {}

  void operator()(const Item& item) const { call_(function_, item); }

 private:
  const void* function_;
  void (*call_)(const void*, const Item&);
};

template <class Game>
concept guided = foregone::has_bounds<Game> && foregone::has_promising_moves<Game> &&
                 foregone::has_priority<Game> && foregone::has_random_playouts<Game>;

template <class Game>
concept splitting = foregone::impartial_game<Game> && foregone::has_split<Game>;

class abstract_game {
 public:
  using position = erased_position;
  using move = erased_move;

  virtual ~abstract_game() = default;

  virtual void moves(const position& p, callback<move> offer) const = 0;
  [[nodiscard]] virtual position play(const position& p, const move& m) const = 0;
  /// A score, or else an outcome as a number.
  [[nodiscard]] virtual int final_value(const position& p) const = 0;
  [[nodiscard]] virtual bool same_mover(const position& p, const position& next) const = 0;
  [[nodiscard]] virtual erased_key key(const position& p) const = 0;
  [[nodiscard]] virtual position representative(const position& p) const = 0;
  /// That of the game's own type, so that a book serves it erased or not.
  [[nodiscard]] virtual foregone::game_identity identify(const position& start) const = 0;

  /// Whether the game is `splitting`. If not, `split` offers the whole position.
  [[nodiscard]] virtual bool splits() const = 0;
  virtual void split(const position& p, callback<position> offer) const = 0;

  /// Whether the game is `guided`. If not, the members below say nothing, and must not be used.
  [[nodiscard]] virtual bool is_guided() const = 0;
  [[nodiscard]] virtual foregone::value_bounds<> bounds(const position& p) const = 0;
  virtual void promising_moves(const position& p, callback<move> offer) const = 0;
  [[nodiscard]] virtual int priority(const position& p, const move& m) const = 0;
  [[nodiscard]] virtual int plies_left(const position& p) const = 0;
  [[nodiscard]] virtual foregone::tally random_playouts(const position& p, int count,
                                                        foregone::random_source& random) const = 0;
};

template <foregone::game Game>
class concrete_game final : public abstract_game {
  static_assert(!foregone::has_reward<Game>, "an abstract game keeps no running score");

 public:
  explicit concrete_game(Game rules) : rules_(std::move(rules)) {}

  void moves(const position& p, callback<move> offer) const override {
    rules_.moves(typed(p), [offer](const typed_move& m) { offer(erase_move(m)); });
  }
  [[nodiscard]] position play(const position& p, const move& m) const override {
    return erase_position(rules_.play(typed(p), restore<typed_move>(m)));
  }
  [[nodiscard]] int final_value(const position& p) const override {
    return static_cast<int>(foregone::final_value(rules_, typed(p)));
  }
  [[nodiscard]] bool same_mover(const position& p, const position& next) const override {
    return foregone::same_mover(rules_, typed(p), typed(next));
  }
  [[nodiscard]] erased_key key(const position& p) const override {
    if constexpr (foregone::has_key<Game>) {
      return erase_key(rules_.key(typed(p)));
    } else {
      return erase_key(typed(p));
    }
  }
  [[nodiscard]] position representative(const position& p) const override {
    if constexpr (foregone::has_representative<Game>) {
      return erase_position(rules_.representative(typed(p)));
    }
    return p;
  }
  [[nodiscard]] foregone::game_identity identify(const position& start) const override {
    return foregone::identify(rules_, typed(start));
  }

  [[nodiscard]] bool splits() const override { return splitting<Game>; }
  void split(const position& p, callback<position> offer) const override {
    if constexpr (splitting<Game>) {
      rules_.split(typed(p), [offer](const typed_position& part) { offer(erase_position(part)); });
    } else {
      offer(p);
    }
  }

  [[nodiscard]] bool is_guided() const override { return guided<Game>; }
  [[nodiscard]] foregone::value_bounds<> bounds(const position& p) const override {
    if constexpr (guided<Game>) return rules_.bounds(typed(p));
    return {};
  }
  void promising_moves(const position& p, callback<move> offer) const override {
    if constexpr (guided<Game>) {
      rules_.promising_moves(typed(p), [offer](const typed_move& m) { offer(erase_move(m)); });
    }
  }
  [[nodiscard]] int priority(const position& p, const move& m) const override {
    if constexpr (guided<Game>) return rules_.priority(typed(p), restore<typed_move>(m));
    return 0;
  }
  [[nodiscard]] int plies_left(const position& p) const override {
    if constexpr (guided<Game>) return rules_.plies_left(typed(p));
    return 0;
  }
  [[nodiscard]] foregone::tally random_playouts(const position& p, int count,
                                                foregone::random_source& random) const override {
    if constexpr (guided<Game>) return rules_.random_playouts(typed(p), count, random);
    return {};
  }

 private:
  using typed_position = foregone::position_of<Game>;
  using typed_move = foregone::move_of<Game>;

  static typed_position typed(const position& p) { return restore<typed_position>(p); }

  Game rules_;
};

/// A game that is won, drawn or lost, and in which turns alternate.
class erased_game {
 public:
  using position = erased_position;
  using move = erased_move;

  erased_game() = default;
  explicit erased_game(std::shared_ptr<const abstract_game> rules) : rules_(std::move(rules)) {}

  void moves(const position& p, auto&& offer) const {
    const auto pass_on = [&offer](const move& m) { offer(m); };
    rules_->moves(p, callback<move>(&pass_on));
  }
  [[nodiscard]] position play(const position& p, const move& m) const { return rules_->play(p, m); }
  [[nodiscard]] foregone::outcome payoff(const position& p) const {
    return static_cast<foregone::outcome>(rules_->final_value(p));
  }
  [[nodiscard]] erased_key key(const position& p) const { return rules_->key(p); }
  [[nodiscard]] position representative(const position& p) const {
    return rules_->representative(p);
  }
  [[nodiscard]] foregone::game_identity identify(const position& start) const {
    return rules_->identify(start);
  }

 protected:
  std::shared_ptr<const abstract_game> rules_;
};

/// For rules that are `guided`.
class guided_game : public erased_game {
 public:
  using erased_game::erased_game;

  [[nodiscard]] foregone::value_bounds<> bounds(const position& p) const {
    return rules_->bounds(p);
  }
  void promising_moves(const position& p, auto&& offer) const {
    const auto pass_on = [&offer](const move& m) { offer(m); };
    rules_->promising_moves(p, callback<move>(&pass_on));
  }
  [[nodiscard]] int priority(const position& p, const move& m) const {
    return rules_->priority(p, m);
  }
  [[nodiscard]] int plies_left(const position& p) const { return rules_->plies_left(p); }
  [[nodiscard]] foregone::tally random_playouts(const position& p, int count,
                                                foregone::random_source& random) const {
    return rules_->random_playouts(p, count, random);
  }
  /// A derived class does not inherit its identity.
  [[nodiscard]] foregone::game_identity identify(const position& start) const {
    return rules_->identify(start);
  }
};

/// For rules that are impartial. Those have no `payoff`, so it is no `erased_game`.
class split_game {
 public:
  using position = erased_position;
  using move = erased_move;
  static constexpr bool impartial = true;

  split_game() = default;
  explicit split_game(std::shared_ptr<const abstract_game> rules) : rules_(std::move(rules)) {}

  void moves(const position& p, auto&& offer) const {
    const auto pass_on = [&offer](const move& m) { offer(m); };
    rules_->moves(p, callback<move>(&pass_on));
  }
  [[nodiscard]] position play(const position& p, const move& m) const { return rules_->play(p, m); }
  [[nodiscard]] erased_key key(const position& p) const { return rules_->key(p); }
  [[nodiscard]] position representative(const position& p) const {
    return rules_->representative(p);
  }
  void split(const position& p, auto&& offer) const {
    const auto pass_on = [&offer](const position& part) { offer(part); };
    rules_->split(p, callback<position>(&pass_on));
  }

 private:
  std::shared_ptr<const abstract_game> rules_;
};

}  // namespace cli
