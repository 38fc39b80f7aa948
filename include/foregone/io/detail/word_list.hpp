// The words of a solved game's positions, on their way into the automaton of a baked table.
#pragma once

#include <foregone/io/detail/automaton.hpp>
#include <foregone/io/detail/play_sampler.hpp>
#include <foregone/search/detail/tables/builder/run.hpp>
#include <foregone/search/detail/tables/stored_rating.hpp>
#include <foregone/search/detail/tables/survey.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <utility>

namespace foregone::detail {

/// Collects the word and the rating of each position of a survey, and shows it to a sampler.
template <keyed_rules Game>
class word_list : public blind_to_moves {
 public:
  word_list(const Game& rules, const listed_rules<Game>& played, const whole_table<Game>& solved,
            budget& limits)
      : sampler(played, static_cast<std::size_t>(solved.size())),
        rules_(&rules),
        solved_(&solved),
        limits_(&limits) {}

  play_sampler<listed_rules<Game>> sampler;

  bool listed(std::uint32_t /*number*/, const position_of<Game>& p, std::uint32_t moves) {
    sampler.consider(p, moves);
    bool fits = limits_->reserve(entries_, static_cast<std::size_t>(solved_->size()));
    const auto append = [&](unsigned letter) {
      fits = fits && limits_->reserve(letters_, letters_.size() + 1);
      if (fits) letters_.push_back(static_cast<char>(letter));
    };
    const std::size_t before = letters_.size();
    detail::spell_class(*rules_, p, 2, append);
    if (!fits) return false;
    entries_.push_back(
        {nullptr, letters_.size() - before, solved_->find_rating(*rules_, p).value()});
    return true;
  }

  /// Adds them all to `table`, in order.
  [[nodiscard]] maybe_failure add_to(auto& table) {
    const char* next = letters_.data();
    for (entry& each : entries_) {
      each.letters = next;
      next += each.length;
    }
    if (!sort(entries_.data(), entries_.size()))
      return limits_->cause(entries_.size(), " positions");
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      if (i > 0 && entries_[i].text() == entries_[i - 1].text()) {
        return failure(error_kind::bad_input,
                       "two positions differ only in data that is hidden, so ",
                       "they cannot be baked. Give the rules a `key` that holds all of it");
      }
      if (!table.add(entries_[i].text(), ending_for(entries_[i].rated))) {
        return limits_->cause(entries_.size(), " positions");
      }
    }
    return {};
  }

 private:
  struct entry {
    const char* letters;  ///< Set when `letters_` has stopped growing.
    std::size_t length;
    table_rating<Game> rated;

    [[nodiscard]] std::string_view text() const { return {letters, length}; }
  };

  /// The numbers that `baked_data` has after a word.
  static auto ending_for(const table_rating<Game>& rated) {
    if constexpr (chance_game<Game>) {
      return std::array<std::uint64_t, 5>{rated.scale.greatest_margin, rated.mover, rated.gap(),
                                          rated.number, rated.best};
    } else {
      return std::array{detail::folded(detail::to_stored<Game>(rated))};
    }
  }

  /// A long list is first split in two about a random word, so that the limits are heeded on the
  /// way. `std::sort` would add a twentieth to the cost of including io.hpp.
  bool sort(entry* list, std::size_t count) {
    if (limits_->spent()) return false;
    std::size_t earlier = 0;
    if (count > 100'000) {
      const std::string_view pivot = list[random_.below(static_cast<std::uint32_t>(count))].text();
      for (std::size_t i = 0; i < count; ++i) {
        if (list[i].text() < pivot) std::swap(list[i], list[earlier++]);
      }
    }
    if (earlier > 0) return sort(list, earlier) && sort(list + earlier, count - earlier);
    std::qsort(list, count, sizeof(entry), [](const void* a, const void* b) {
      return static_cast<const entry*>(a)->text().compare(static_cast<const entry*>(b)->text());
    });
    return true;
  }

  const Game* rules_;
  const whole_table<Game>* solved_;
  budget* limits_;
  buffer<char> letters_;
  buffer<entry> entries_;
  random_source random_;
};

}  // namespace foregone::detail
