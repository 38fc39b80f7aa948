// Putting one question to several threads, which share the table. The first answer serves.
#pragma once

#include <foregone/core/workers.hpp>
#include <foregone/search/detail/solver/search.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// What one of the threads may spend, and what it has found.
template <class Score>
struct team_member {
  budget limits;
  search_result<Score> result;
  char apart[64]{};  // so that no two threads write to one cache line
};

/// Calls `action` at the end of its scope, even if the rules throw.
template <class Action>
struct at_exit {
  Action action;
  ~at_exit() { action(); }
};

/// As `leader.ask`. It also stops when the table has to grow, which no thread may do meanwhile.
template <keyed_game Game>
search_result<score_of<Game>> ask_team(const workers& threads, alpha_beta_search<Game>& leader,
                                       const Game& rules, table_for<Game>& table,
                                       const position_of<Game>& root,
                                       const question<score_of<Game>>& asked, budget& limits) {
  buffer<teamwork> work(1);
  buffer<team_member<score_of<Game>>> members(static_cast<std::size_t>(threads.count()));
  for (auto& each : members) {
    each.limits = limits.portion(limits.nodes_left() / members.size() + 1, &each == members.data());
  }

  // The rules may keep a scratch buffer, so each thread has its own. The others take theirs from a
  // copy that the leader does not touch.
  if (!leader.order.history.awake) leader.order.history.wake();
  const Game spare_rules = rules;  // NOLINT(performance-unnecessary-copy-initialization)
  const auto spare_history = leader.order.history;

  table.shared = true;
  leader.team = work.data();
  const auto disband = [&] {
    table.shared = false;
    leader.team = nullptr;
  };
  const at_exit<decltype(disband)> after_all{disband};
  threads.run([&](int index) {
    const auto stop_the_others = [&] { work[0].end(); };
    const at_exit<decltype(stop_the_others)> after_one{stop_the_others};
    auto& own = members[static_cast<std::size_t>(index)];
    if (index == 0) {
      own.result = leader.ask(rules, table, root, asked, own.limits);
      return;
    }
    const Game own_rules = spare_rules;  // NOLINT(performance-unnecessary-copy-initialization)
    alpha_beta_search<Game> helper;
    helper.order.history = spare_history;
    helper.line_memory = leader.line_memory;
    helper.team = work.data();
    own.result = helper.ask(own_rules, table, root, asked, own.limits);
  });

  // An answer comes before a line that grew too deep, and a fault before an answer.
  search_result<score_of<Game>> result;
  for (const auto& each : members) {
    limits.count(each.limits.nodes());
    if (each.result.why > result.why) result = each.result;
  }
  return result;
}

}  // namespace foregone::detail
