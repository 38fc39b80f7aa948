// One type for all hookless games with the same kind of ending and of turn, so that an algorithm is
// compiled once for them all. A position or a move is the bytes of the real one.
#pragma once

#include <foregone/core/game.hpp>

#include <array>
#include <cstdint>
#include <cstring>
#include <memory>
#include <type_traits>
#include <utility>

namespace support {

using position_bytes = std::array<std::uint64_t, 6>;
using move_bytes = std::uint64_t;

template <class Bytes = position_bytes, class T>
Bytes bytes_of(const T& value) {
  static_assert(sizeof(T) <= sizeof(Bytes) && std::has_unique_object_representations_v<T>);
  Bytes bytes{};
  std::memcpy(&bytes, &value, sizeof(T));
  return bytes;
}

template <class T>
T from_bytes(const auto& bytes) {
  T value{};
  std::memcpy(static_cast<void*>(&value), &bytes, sizeof(T));
  return value;
}

struct abstract_rules {
  /// `take(context, m)` is called for each move.
  using taker = void (*)(void* context, move_bytes m);

  virtual ~abstract_rules() = default;
  virtual void moves(const position_bytes& p, taker take, void* context) const = 0;
  [[nodiscard]] virtual position_bytes play(const position_bytes& p, move_bytes m) const = 0;
  [[nodiscard]] virtual int payoff(const position_bytes& p) const = 0;
  [[nodiscard]] virtual int to_move(const position_bytes& p) const = 0;
};

template <foregone::game Game>
class concrete_rules final : public abstract_rules {
 public:
  explicit concrete_rules(Game rules) : rules_(std::move(rules)) {}

  void moves(const position_bytes& p, taker take, void* context) const override {
    rules_.moves(from_bytes<position>(p),
                 [&](const move& m) { take(context, bytes_of<move_bytes>(m)); });
  }
  [[nodiscard]] position_bytes play(const position_bytes& p, move_bytes m) const override {
    return bytes_of(rules_.play(from_bytes<position>(p), from_bytes<move>(m)));
  }
  [[nodiscard]] int payoff(const position_bytes& p) const override {
    return static_cast<int>(foregone::final_value(rules_, from_bytes<position>(p)));
  }
  [[nodiscard]] int to_move([[maybe_unused]] const position_bytes& p) const override {
    if constexpr (foregone::has_to_move<Game>) return rules_.to_move(from_bytes<position>(p));
    return 0;
  }

 private:
  using position = foregone::position_of<Game>;
  using move = foregone::move_of<Game>;
  Game rules_;
};

/// `Payoff` is `void` where the player who cannot move loses.
template <class Payoff, bool ExtraTurns>
struct erased_game {
  using position = position_bytes;
  using move = move_bytes;

  std::shared_ptr<const abstract_rules> rules;
  position opening{};

  [[nodiscard]] position start() const { return opening; }
  void moves(const position& p, auto&& offer) const {
    auto call = [&](move m) { offer(m); };
    rules->moves(
        p, [](void* context, move m) { (*static_cast<decltype(call)*>(context))(m); }, &call);
  }
  [[nodiscard]] position play(const position& p, move m) const { return rules->play(p, m); }
  [[nodiscard]] Payoff payoff(const position& p) const
    requires(!std::is_void_v<Payoff>)
  {
    return static_cast<Payoff>(rules->payoff(p));
  }
  [[nodiscard]] int to_move(const position& p) const
    requires ExtraTurns
  {
    return rules->to_move(p);
  }
};

/// The game that `rules` play from `start`, without their hooks, key or symmetry.
template <foregone::game Game>
  requires(!foregone::has_reward<Game>)
auto erased(const Game& rules, const foregone::position_of<Game>& start) {
  using payoff = std::conditional_t<foregone::has_payoff<Game>, foregone::value_of<Game>, void>;
  const abstract_rules* const made = new concrete_rules<Game>(rules);
  return erased_game<payoff, foregone::has_to_move<Game>>{
      std::shared_ptr<const abstract_rules>(made), bytes_of(start)};
}

auto erased(const foregone::has_start auto& rules) { return erased(rules, rules.start()); }

}  // namespace support
