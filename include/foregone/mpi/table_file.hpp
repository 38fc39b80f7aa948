// Saving a cluster's table as one file, and sharing out a file among ranks. Every rank makes each
// call.
#pragma once

#include <foregone/io/table_file.hpp>
#include <foregone/mpi/cluster_table.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace foregone {
namespace detail {

template <keyed_game Game>
struct cluster_file {
  /// Rank 0 writes the file, and the ranks send it their parts in turn.
  static maybe_failure save(const cluster_table<Game>& table, const file_path& path) {
    cluster& team = table.team_;
    const maybe_failure cause = team.link.together([&] { return write(table, team, path); });
    team.release();
    return cause;
  }

  static maybe_failure write(const cluster_table<Game>& table, cluster& team,
                             const file_path& path) {
    budget unlimited;
    part_writer<Game> part(table.found_);
    if (const auto cause = part.fault()) return cause;
    std::optional<deferred<checked_writer, Game>> out;
    if (team.rank() == 0) {
      if (const auto cause =
              table_codec<Game>::begin(table, team.ranks(), out.emplace(path, table_format))) {
        return cause;
      }
    }
    byte_list piece;
    for (std::uint64_t sender = 0; sender < team.ranks();) {
      piece.truncate(0);
      if (sender == team.rank()) part.next_piece(piece);
      std::uint64_t size = piece.size();
      if (!team.add_up(size) || !team.send_to_first(unlimited, piece)) {
        return unlimited.cause(table.size(), " positions");
      }
      if (out) out->write_bytes(piece.data(), piece.size());
      if (size == 0) sender += 1;
    }
    return out ? out->commit() : maybe_failure();
  }
};

}  // namespace detail

/// `save_table`, but it returns its error as a value.
template <keyed_game Game>
[[nodiscard]] expected<std::uint64_t> try_save_table(const cluster_table<Game>& table,
                                                     const detail::file_path& path) {
  if (const auto cause = detail::cluster_file<Game>::save(table, path)) return *cause;
  return table.size();
}

/// Saves a cluster's table as one file, at the `path` of rank 0, and gives its size. Every rank
/// must make the call, and when it returns on any of them, the file is whole.
/// Errors: `io` if the file cannot be written.
template <keyed_game Game>
std::uint64_t save_table(const cluster_table<Game>& table, const detail::file_path& path) {
  return foregone::try_save_table(table, path).value();
}

/// `load_table`, but it returns its error as a value.
template <keyed_game Game>
[[nodiscard]] expected<cluster_table<Game>> try_load_table(MPI_Comm ranks, const Game& rules,
                                                           const position_of<Game>& start,
                                                           const detail::file_path& path,
                                                           const load_options& options = {}) {
  detail::cluster team(ranks);
  detail::whole_table<Game> found;
  const detail::maybe_failure cause = team.link.together([&]() -> detail::maybe_failure {
    auto limits = detail::budget::open<Game>(options);
    if (!limits) return limits.error();
    return detail::table_codec<Game>::read(found, rules, start, path, *limits, team);
  });
  if (cause) return *cause;
  return cluster_table<Game>(rules, start, std::move(found), std::move(team));
}

/// Shares out a saved table among the `ranks`, which must all make the call. Each reads the whole
/// file, however many wrote it, and keeps its own share.
/// Errors: those of `load_table` on one machine.
template <keyed_game Game>
[[nodiscard]] cluster_table<Game> load_table(MPI_Comm ranks, const Game& rules,
                                             const position_of<Game>& start,
                                             const detail::file_path& path,
                                             const load_options& options = {}) {
  return foregone::try_load_table(ranks, rules, start, path, options).value();
}

template <keyed_game Game>
  requires has_start<Game>
[[nodiscard]] expected<cluster_table<Game>> try_load_table(MPI_Comm ranks, const Game& rules,
                                                           const detail::file_path& path,
                                                           const load_options& options = {}) {
  return foregone::try_load_table(ranks, rules, rules.start(), path, options);
}

/// The same for a table that was made from `start()`.
template <keyed_game Game>
  requires has_start<Game>
[[nodiscard]] cluster_table<Game> load_table(MPI_Comm ranks, const Game& rules,
                                             const detail::file_path& path,
                                             const load_options& options = {}) {
  return foregone::try_load_table(ranks, rules, path, options).value();
}

}  // namespace foregone
