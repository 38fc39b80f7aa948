// Tables on a cluster, against value iteration. It is run on 1, 2 and 3 ranks, and exits 0 if all
// is well. A rank that waited for a failed one would show as a hang.
#include <foregone/foregone.hpp>
#include <foregone/mpi.hpp>

#include "support/stored_positions.hpp"
#include "support/table_oracle.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace {

namespace fg = foregone;
using fg::error_kind;

int rank = 0;
int ranks = 1;

void insist(bool holds, const char* what) {
  if (holds) return;
  std::printf("FAILED on rank %d of %d: %s\n", rank, ranks, what);
  MPI_Abort(MPI_COMM_WORLD, 1);
}

std::uint64_t sum_of(std::uint64_t own) {
  MPI_Allreduce(MPI_IN_PLACE, &own, 1, MPI_UINT64_T, MPI_SUM, MPI_COMM_WORLD);
  return own;
}

/// The ranks hold each of the `wanted` rows once. `node_of` gives the number for a position.
void check_shares(const auto& table, const std::vector<support::table_row>& wanted,
                  const auto& node_of) {
  std::map<int, support::table_row> unseen;
  std::uint64_t all_nodes = 0;
  for (const support::table_row& row : wanted) {
    unseen[row.position] = row;
    all_nodes += fg::random_source(static_cast<std::uint64_t>(row.position))();
  }
  std::uint64_t own_nodes = 0;
  table.for_each([&](const auto& p, auto value, std::optional<int> plies) {
    const support::table_row row{node_of(p), static_cast<std::int64_t>(value), plies};
    const auto held = unseen.extract(row.position);
    insist(!held.empty() && held.mapped() == row, "a position has its value and its distance");
    own_nodes += fg::random_source(static_cast<std::uint64_t>(row.position))();
  });
  insist(table.size() == wanted.size() && sum_of(table.share().positions) == wanted.size() &&
             sum_of(own_nodes) == all_nodes,
         "each position is on one rank");
}

int itself(int p) { return p; }

void check_random_games(const std::string& path) {
  support::for_each_kind_of_table(static_cast<std::uint64_t>(ranks), 2400, [&](const auto& rules) {
    const std::vector<support::table_row> wanted = support::iterated_table(rules);
    const std::size_t least = 16'000 + 20 * wanted.size() / static_cast<std::size_t>(ranks);
    for (const std::size_t memory : {least, 3 * least}) {
      check_shares(fg::retrograde(MPI_COMM_WORLD, rules, 0, {.memory = memory}), wanted, itself);
    }

    const auto table = fg::retrograde(MPI_COMM_WORLD, rules);
    check_shares(table, wanted, itself);
    fg::save_table(table, path);
    const auto whole = fg::load_table(rules, path);
    insist(whole.size() == wanted.size(), "one machine loads what many saved");
    for (const support::table_row& row : wanted) {
      insist(whole.plies(row.position) == row.plies &&
                 static_cast<std::int64_t>(whole.value(row.position)) == row.value,
             "a loaded position has its value");
    }
    for (std::size_t i = 0; i < wanted.size(); i += 200) {
      const int p = wanted[i].position;
      insist(table.value(p) == whole.value(p) && table.best(p) == whole.best(p) &&
                 table.move_values(p).size() == fg::legal_moves(rules, p).size(),
             "every rank gets the answer");
    }
    insist(!table.contains(rules.size) && !table.find(-1), "a position that play cannot reach");
    check_shares(fg::load_table(MPI_COMM_WORLD, rules, path), wanted, itself);
  });
}

void check_kinds_of_position(const std::string& path) {
  support::for_each_saved_position([&](const auto& rules) {
    const std::vector<support::table_row> wanted = support::iterated_table(rules.graph);
    const auto node_of = [&rules](const auto& p) { return rules.node_of(p); };
    const auto table = fg::retrograde(MPI_COMM_WORLD, rules);
    check_shares(table, wanted, node_of);
    fg::save_table(table, path);
    check_shares(fg::load_table(MPI_COMM_WORLD, rules, path), wanted, node_of);
  });
}

/// A graph with cycles, in which the last rank can be made to fail at some turn.
struct failing_graph {
  using position = int;
  using move = int;

  support::random_game<> graph{1, 6000, 9, 0, true};
  int* turns_left = nullptr;
  fg::cancellation* request = nullptr;

  void moves(int p, auto&& offer) const {
    if (turns_left != nullptr && rank == ranks - 1 && --*turns_left == 0) {
      if (request == nullptr) throw std::runtime_error("on purpose");
      request->cancel();
    }
    graph.moves(p, offer);
  }
  [[nodiscard]] int play(int p, int m) const { return graph.play(p, m); }
};

void check_failures(const std::string& path) {
  const bool is_last = rank == ranks - 1;
  const auto fails = [](const auto& result, error_kind kind, std::string_view words) {
    return !result && result.error().kind() == kind &&
           result.error().message().find(words) != std::string_view::npos;
  };
  const auto run = [&](const fg::retrograde_options& of_last) {
    return fg::try_retrograde(MPI_COMM_WORLD, failing_graph{}, 0,
                              is_last ? of_last : fg::retrograde_options{});
  };
  const std::string last = "on rank " + std::to_string(ranks - 1);
  insist(fails(run({.seconds = -1}), error_kind::bad_input, last), "a bad option reaches all");
  insist(fails(run({.seconds = 1e-9}), error_kind::budget_spent, last), "a time limit reaches all");
  for (std::size_t memory = 0; memory < 14'000; memory += 1900) {
    insist(fails(run({.memory = memory}), error_kind::out_of_memory, last),
           "a lack of memory reaches all");
  }

  // The later turns come while moves are being played again.
  const std::size_t little = 16'000 + 90'000 / static_cast<std::size_t>(ranks);
  for (const int turns : {1, 1200, 7500 / ranks, 10'000 / ranks}) {
    int left = turns;
    fg::cancellation request;
    const auto cancelled =
        fg::try_retrograde(MPI_COMM_WORLD, failing_graph{.turns_left = &left, .request = &request},
                           0, {.memory = little, .cancel = &request});
    insist(fails(cancelled, error_kind::cancelled, last), "a cancellation reaches all");
    left = turns;
    try {
      const auto thrown = fg::try_retrograde(MPI_COMM_WORLD, failing_graph{.turns_left = &left}, 0,
                                             {.memory = little});
      insist(!is_last && fails(thrown, error_kind::broken_rules, "on purpose"),
             "a throw reaches all");
    } catch (const std::runtime_error& /*own*/) {
      insist(is_last, "what is thrown stays on its rank");
    }
  }

  const support::random_game<support::ending::scores, support::turns::extra> endless{1, 300, 4, 0,
                                                                                     true};
  insist(fails(fg::try_retrograde(MPI_COMM_WORLD, endless, 0), error_kind::cycle, "cycle"),
         "a cycle reaches all");
  const support::random_game<> rules{1, 300};
  const auto table = fg::retrograde(MPI_COMM_WORLD, rules);
  insist(fails(fg::try_save_table(table, path + "/inside"), error_kind::io, "cannot write"),
         "a failed save reaches all");
  fg::save_table(table, path);
  insist(fails(fg::try_load_table(MPI_COMM_WORLD, rules, is_last ? path + ".missing" : path),
               error_kind::io, last),
         "a failed load reaches all");
  try {
    insist(table.contains(rank) && ranks == 1, "ranks must ask about the same position");
  } catch (const fg::error& thrown) {
    insist(thrown.kind() == error_kind::bad_input, "different positions are bad input");
  }
}

}  // namespace

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  const std::string path = "on-" + std::to_string(ranks) + "-ranks.table";
  check_random_games(path);
  check_kinds_of_position(path);
  check_failures(path);
  // This one outlives MPI.
  const auto table = fg::retrograde(MPI_COMM_WORLD, support::random_game<>{}, std::vector{3, 0});
  insist((table.share().bytes_sent != 0) == (ranks > 1), "traffic is counted");
  MPI_Finalize();
}
