// A table of which each rank of an MPI program holds a share.
#pragma once

#include <foregone/mpi/detail/cluster.hpp>
#include <foregone/search/retrograde_table.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace foregone {

/// What one rank holds of a table.
struct cluster_share {
  std::uint64_t positions = 0;   ///< The positions that belong to this rank.
  std::uint64_t bytes_sent = 0;  ///< What it has sent to the others, since the table was begun.
};

namespace detail {
template <keyed_game Game>
struct cluster_file;
}  // namespace detail

/// A table of which each rank holds a share. It is read as a `retrograde_table` is. But every rank
/// must make each call that takes a position, with the same one and from one thread, and all get
/// the same answer.
/// Errors: `bad_input` if the ranks ask about different positions.
template <keyed_game Game>
class cluster_table : public detail::strict_reader<cluster_table<Game>, Game> {
  friend detail::table_reader<cluster_table, Game>;
  friend detail::strict_reader<cluster_table, Game>;
  friend detail::table_codec<Game>;
  friend detail::cluster_file<Game>;

 public:
  /// For the library's own use.
  cluster_table(Game rules, position_of<Game> start, detail::whole_table<Game> found,
                detail::cluster team)
      : rules_(std::move(rules)),
        start_(std::move(start)),
        found_(std::move(found)),
        team_(std::move(team)),
        size_(found_.size()) {
    team_.release();
    static_cast<void>(team_.add_up(size_));
  }

  /// The number of positions on all the ranks.
  [[nodiscard]] std::uint64_t size() const noexcept { return size_; }

  /// What this rank holds, and has sent.
  [[nodiscard]] cluster_share share() const noexcept { return {found_.size(), team_.bytes_sent}; }

  /// Calls `visit(p, value)`, or `visit(p, value, plies)`, for the positions of this rank alone.
  template <detail::position_visitor<Game> Visit>
  void for_each(Visit&& visit) const {
    detail::visit_positions<Game>(found_, visit);
  }

 private:
  [[nodiscard]] std::optional<detail::score_of<Game>> find_rating(
      const position_of<Game>& p) const {
    using store = detail::packed_positions<Game>;
    const typename store::key key = store::key_for(rules_, p);
    const std::uint64_t number = found_.store.keys.find(key);
    const std::uint64_t hash = detail::key_traits<typename store::key>::hash(key);
    const std::uint64_t* const all =
        team_.link.gather(hash, number < detail::no_number ? found_.marks[number] + 1 : 0);
    for (std::size_t i = 0; i < team_.link.size(); ++i) {
      if (all[2 * i] == hash) continue;
      detail::raise({error_kind::bad_input, "every rank must ask a table about the same position"});
    }
    const std::uint64_t answer = all[2 * team_.owner(key) + 1];
    if (answer == 0) return std::nullopt;
    return static_cast<detail::score_of<Game>>(
        detail::rating_of_mark(answer - 1, scored_game<Game>));
  }

  Game rules_;
  position_of<Game> start_;
  detail::whole_table<Game> found_;
  mutable detail::cluster team_;
  std::uint64_t size_;
};

}  // namespace foregone
