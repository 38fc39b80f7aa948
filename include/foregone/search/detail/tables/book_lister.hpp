// Listing the positions of a book, which are known by the order in which they are found.
#pragma once

#include <foregone/core/detail/digest.hpp>
#include <foregone/search/detail/tables/survey.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

/// What a book keeps of the listing of its positions.
struct book_listing {
  int plies = 0;
  buffer<std::uint32_t> layer_ends;  ///< How many lie within 0, 1, ... plies, but for the last.
  digest graph;  ///< Of the positions and the moves between them. Book files hold it.
};

/// The visitor of a survey that collects its positions, and stops it past `most` of them.
template <keyed_game Game>
class book_lister {
  using position = position_of<Game>;

 public:
  book_lister(const Game& rules, budget& limits, std::size_t most = SIZE_MAX)
      : rules_(&rules), limits_(&limits), most_(most) {}

  buffer<position> positions;
  bool overflows = false;

  bool offered(const position& p, const move_of<Game>& m) {
    listing_.graph.add(detail::move_score(*rules_, p, m));
    return true;
  }

  bool arrived(const move_taken& made, std::uint32_t number) {
    arrivals_.add(2 * std::int64_t{number} + (made.extra_turn ? 1 : 0));
    overflows = number >= most_;
    if (number < found_) return true;
    ++found_;
    // A new position that comes from the newest layer opens the next.
    auto& ends = listing_.layer_ends;
    if (ends.empty() || made.from >= ends.back()) {
      if (!limits_->reserve(ends, ends.size() + 1)) return false;
      ends.push_back(number);
    }
    return !overflows;
  }

  bool listed(std::uint32_t /*number*/, const position& p, std::uint32_t moves) {
    const bool over = moves == 0 && foregone::is_over(*rules_, p);
    listing_.graph.add(over ? -1 : std::int64_t{moves});
    if (over) listing_.graph.add(detail::final_score(*rules_, p));
    if (!limits_->reserve(positions, positions.size() + 1)) return false;
    positions.push_back(p);
    return limits_->take(detail::owned_bytes(p));
  }

  [[nodiscard]] book_listing finish(int plies) {
    listing_.plies = plies;
    listing_.graph.add(arrivals_.bits);
    return std::move(listing_);
  }

 private:
  const Game* rules_;
  budget* limits_;
  std::size_t most_;
  std::uint32_t found_ = 1;
  book_listing listing_;
  digest arrivals_;  // Moves arrive in batches of no fixed size, so these have their own order.
};

}  // namespace foregone::detail
