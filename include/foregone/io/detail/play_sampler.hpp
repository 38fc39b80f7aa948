// Choosing the samples of play that a baked header holds. `baked_check.hpp` has their form.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/search/detail/tables/baked_check.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace foregone::detail {

/// It is shown each position of a table, and keeps an even spread of them, with the first to have
/// each number of moves and each payoff. The scripts then play a move in as many of those as the
/// compiler can afford, and if that is all of them, further moves.
template <keyed_game Game>
class play_sampler {
  using position = position_of<Game>;

 public:
  play_sampler(const Game& rules, std::size_t positions)
      : rules_(&rules), stride_(static_cast<std::uint32_t>(positions / most_spread + 1)) {}

  void consider(const position& p, std::uint32_t moves) {
    const std::int64_t kind =
        moves == 0 ? 2 * detail::final_score(*rules_, p) + 1 : 2 * std::int64_t{moves};
    whole_work_ += moves + step_work;
    if (kinds_.size() < most_kinds && kinds_.find(kind) == nullptr) {
      kinds_.insert(kind);
      kept_.insert(kept_.begin(), {p, moves});
    } else if (random_.below(stride_) == 0) {
      kept_.push_back({p, moves});
      const auto spread = static_cast<std::uint32_t>(kept_.size() - kinds_.size());
      std::swap(kept_.back(), kept_[kinds_.size() + random_.below(spread)]);
    }
  }

  /// Whether a header can make each kept position from its word. If not, it needs the start.
  [[nodiscard]] bool can_spell_positions() const {
    for (const kept& each : kept_) {
      if (!comes_back(each.at)) return false;
    }
    return true;
  }

  /// So that a header finds out if its start has changed.
  void add_start() { add_step(go_to_start, step_work); }

  void add_kept_positions() {
    if constexpr (keyable<position>) {
      std::uint32_t widest = 1;
      for (std::uint32_t round = 0; round < widest; ++round) {
        for (std::size_t i = 0; i < kept_.size() && work_ < most_work; ++i) {
          const std::uint32_t moves = kept_[i].moves;
          if (moves > widest) widest = moves;
          if (round > 0 && round >= moves) continue;
          end_script_if_full();
          const std::string letters = word_of(kept_[i].at);
          add_step(go_to_word, 2 * letters.size());
          scripts.back() += letters;
          add_step(play_move + (moves == 0 ? 0 : (i + round) % moves), step_work + moves);
        }
      }
    }
  }

  /// Random games, each as far as one script allows.
  void add_games_from(const position& start) {
    const std::size_t key_work = letters_of_class(start).size();
    while (work_ < most_work && work_ < 8 * whole_work_) {
      end_script_if_full();
      add_start();
      for (position p = start; script_work_ < 2 * most_script_work;) {
        const auto moves = foregone::legal_moves(*rules_, p);
        const auto count = static_cast<std::uint32_t>(moves.size());
        const std::uint32_t place = count == 0 ? 0 : random_.below(count);
        add_step(play_move + place, step_work + count + key_work);
        if (count == 0) break;
        p = rules_->play(p, moves[place]);
      }
    }
  }

  std::vector<deferred<std::string, Game>> scripts{std::string()};

 private:
  struct kept {
    position at;
    std::uint32_t moves;
  };

  static constexpr std::size_t most_spread = 2048;
  static constexpr std::size_t most_kinds = 64;

  // Work is counted in moves offered and letters spelt. One script stays far within the evaluator's
  // limit, and all of them take a compiler about as long as foregone.hpp does.
  static constexpr std::uint64_t step_work = 8;
  static constexpr std::uint64_t most_script_work = 1024;
  static constexpr std::uint64_t most_work = 48 * most_script_work;

  static auto appender(std::string& text) {
    return [&text](unsigned letter) { text += static_cast<char>('a' + letter); };
  }

  static std::string word_of(const auto& value) {
    std::string text;
    speller<decltype(appender(text))>{appender(text), 2}(value);
    return text;
  }

  [[nodiscard]] std::string letters_of_class(const position& p) const {
    std::string text;
    detail::spell_class(*rules_, p, 2, appender(text));
    return text;
  }

  /// Bytes differ between machines, so rules that have a key are not made to depend on them.
  [[nodiscard]] bool comes_back([[maybe_unused]] const position& p) const {
    if constexpr (keyable<position>) {
      const std::string letters = word_of(p);
      word_reader reader{letters.c_str()};
      position again{};
      reader.read(again);
      return !reader.failed && !(reader.read_bytes && has_key<Game>) && word_of(again) == letters &&
             key_traits<position>::equal(again, p);
    } else {
      return false;
    }
  }

  void add_step(std::uint64_t step, std::uint64_t work) {
    scripts.back() += word_of(step);
    script_work_ += work;
    work_ += work;
  }

  void end_script_if_full() {
    if (script_work_ < most_script_work) return;
    scripts.emplace_back();
    script_work_ = 0;
  }

  const Game* rules_;
  std::uint32_t stride_;
  random_source random_;
  hash_map<deferred<std::int64_t, Game>, bool> kinds_;
  std::vector<kept> kept_;        // the first of each kind, and then the spread in random order
  std::uint64_t whole_work_ = 0;  // of all the table's positions
  std::uint64_t script_work_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace foregone::detail
