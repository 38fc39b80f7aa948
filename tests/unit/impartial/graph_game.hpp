// One impartial game that can be given any graph, and any fault.
#pragma once

#include <foregone/core/random.hpp>
#include <foregone/impartial/mex.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "test_rules.hpp"

namespace test_rules {

/// Tokens on a graph. A move replaces one by any number of others. It fails a test that calls it
/// from inside its own callback.
struct graph_game {
  using position = std::vector<int>;
  using move = std::pair<std::size_t, std::size_t>;  ///< A token, and one of its edges.
  static constexpr bool impartial = true;

  std::vector<std::vector<position>> edges;
  std::vector<heap> values;  ///< Of a token on each node, by the mex rule.
  std::function<void(position&)> after_play = [](position& /*p*/) {};
  std::function<void(position&)> before_split = [](position& /*p*/) {};

  explicit graph_game(std::vector<std::vector<position>> given) : edges(std::move(given)) {}

  /// Its edges lead to lower nodes.
  graph_game(foregone::random_source& random, std::uint32_t nodes, std::uint32_t width,
             std::uint32_t most_parts) {
    for (std::uint32_t node = 0; node < nodes; ++node) {
      std::vector<heap> options;
      for (position& left : edges.emplace_back(node == 0 ? 0 : random.below(width))) {
        left.resize(random.below(8) == 0 ? 0 : 1 + random.below(most_parts));
        for (int& each : left) each = static_cast<int>(random.below(node));
        options.push_back(value(left));
      }
      values.push_back(foregone::mex(options));
    }
  }

  [[nodiscard]] heap value(const position& p) const {
    heap sum = 0;
    for (const int node : p) sum ^= values[static_cast<std::size_t>(node)];
    return sum;
  }

  void moves(const position& p, auto&& offer) const {
    const sole_call call;
    for (std::size_t token = 0; token < p.size(); ++token) {
      for (std::size_t i = 0; i < edges[static_cast<std::size_t>(p[token])].size(); ++i)
        offer(move{token, i});
    }
  }

  [[nodiscard]] position play(position p, move m) const {
    const sole_call call;
    const position& left = edges[static_cast<std::size_t>(p[m.first])][m.second];
    p.erase(p.begin() + static_cast<std::ptrdiff_t>(m.first));
    p.insert(p.end(), left.begin(), left.end());
    after_play(p);
    return p;
  }

  void split(position p, auto&& offer) const {
    const sole_call call;
    before_split(p);
    for (const int node : p) offer(position{node});
  }

  [[nodiscard]] static position representative(position p) {
    const sole_call call;
    if (p.size() == 2 && p[1] < p[0]) std::swap(p[0], p[1]);
    return p;
  }
};

/// A line of nodes, on which a token may go down by up to `most`.
inline graph_game ladder(int nodes, int most) {
  std::vector<std::vector<graph_game::position>> edges;
  for (int node = 0; node < nodes; ++node) {
    edges.emplace_back();
    for (int step = 1; step <= most && step <= node; ++step) edges.back().push_back({node - step});
  }
  return graph_game(edges);
}

}  // namespace test_rules
