// The members of each JSON object, as docs/cli lists them.
#include "json.hpp"

#include "heaps.hpp"
#include "period.hpp"
#include "review/report.hpp"
#include "solve/report.hpp"
#include "text.hpp"
#include "value/report.hpp"
#include "values/report.hpp"

#include <nlohmann/json.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace cli {
namespace {

using json = nlohmann::ordered_json;

/// Bytes that are not UTF-8, which a typed position may hold, become U+FFFD.
std::string dumped(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

std::string line_of(const json& value) { return dumped(value) + '\n'; }

template <class T>
json or_null(const std::optional<T>& value) {
  return value ? json(*value) : json();
}

json list_of(const auto& numbers) {
  json list = json::array();
  for (const foregone::heap each : numbers) list.push_back(each);
  return list;
}

void add_value(json& object, const position_value& value) {
  object["value"] = value.is_score ? json(value.number) : json(value.word());
  if (const auto& chance = value.chance) {
    object["value"] = {{"at_least", chance->at_least}, {"at_most", chance->at_most}};
  }
  object["plies"] = or_null(value.plies);
}

json object_of(const move_rating& rated, bool scored) {
  json value = or_null(rated.value);
  if (rated.value && !scored)
    value = foregone::to_string(static_cast<foregone::outcome>(*rated.value));
  return {{"move", rated.move},
          {"value", value},
          {"plies", or_null(rated.plies)},
          {"estimate", or_null(rated.guess)}};
}

json object_of(const value_range& range) {
  return {{"rules", range.rules}, {"from", range.from}, {"to", range.to}};
}

json object_of(const summary_report& found) {
  const value_summary& summary = found.summary;
  const std::optional<rare_heaps>& rare = found.rare;
  json records = json::array();
  for (std::size_t i = 0; i < summary.records.size(); i += 2) {
    records.push_back(json::array({summary.records[i], summary.records[i + 1]}));
  }
  json object = object_of(found.range);
  object["sum"] = summary.sum;
  object["largest"] = summary.largest();
  object["largest_at"] = summary.largest_at();
  object["record_count"] = summary.record_count;
  object["records"] = records;
  object["losing_count"] = summary.losing_count();
  object["last_losing"] = summary.losing_count() > 0 ? json(summary.last_losing()) : json();
  object["losing"] = list_of(summary.losing);
  object["rare_count"] = rare ? json(rare->count) : json();
  object["last_rare"] = rare && rare->count > 0 ? json(rare->last) : json();
  object["rare_mask"] = rare ? json(rare->mask) : json();
  object["rare_heap_parity"] = rare ? or_null(rare->heap_parity) : json();
  return object;
}

/// A list has spaces between its items, and a colon within a pair.
std::string csv_cell(const json& value) {
  if (!value.is_array()) return value.is_null() ? "" : dumped(value);
  std::vector<std::string> items;
  for (const json& item : value) {
    items.push_back(item.is_array() ? dumped(item[0]) + ':' + dumped(item[1]) : dumped(item));
  }
  return joined(items, " ");
}

}  // namespace

std::string json_line(const heaps_report& found) {
  json moves = json::array();
  for (const foregone::heap_move& each : found.moves) {
    moves.push_back({{"from", each.from}, {"into", list_of(each.into)}});
  }
  return line_of({{"rules", found.rules},
                  {"heaps", list_of(found.heaps)},
                  {"misere", !found.grundy},
                  {"value", foregone::to_string(found.value)},
                  {"grundy", or_null(found.grundy)},
                  {"moves", moves},
                  {"more_moves", found.more_moves}});
}

std::string json_line(const period_report& found) {
  json object{{"rules", found.rules},
              {"proved", found.proved.has_value()},
              {"start", found.proved ? json(found.proved->start) : json()},
              {"length", found.proved ? json(found.proved->length) : json()},
              {"checked", or_null(found.checked)}};
  if (const auto& growth = found.growth) {
    object["arithmetic"] = {
        {"start", growth->start}, {"length", growth->length}, {"saltus", growth->saltus}};
  }
  return line_of(object);
}

std::string json_line(const short_game_report& found) {
  json moves;
  for (const side_report& each : found.sides) {
    json& list = moves[lower_case(each.name)] = json::array();
    for (const named_move& one : each.wins)
      list.push_back({{"part", one.part}, {"move", one.move}});
  }
  return line_of({{"value", or_null(found.value)},
                  {"winner", found.winner},
                  {"left_stop", found.left_stop},
                  {"right_stop", found.right_stop},
                  {"mean", found.mean},
                  {"temperature", found.temperature},
                  {"atomic_weight", or_null(found.atomic_weight)},
                  {"winning_moves", moves}});
}

std::string json_line(const review_report& found) {
  json moves = json::array();
  for (const reviewed_move& each : found.moves) {
    moves.push_back({{"ply", moves.size() + 1},
                     {"mover", each.mover},
                     {"played", object_of(each.played, found.scored)},
                     {"best", object_of(each.best, found.scored)},
                     {"changed", or_null(each.changed())},
                     {"suspect", each.suspect(found.scored)}});
  }
  return line_of({{"game", found.game}, {"moves", moves}, {"repetition", found.repeats}});
}

std::string json_line(const solve_report& found) {
  json object{{"game", found.game},
              {"position", found.position},
              {"mover", found.mover.empty() ? json() : json(found.mover)}};
  add_value(object, found.value);
  object["best"] = or_null(found.best);
  if (found.benchmark_score) object["score"] = *found.benchmark_score;
  if (found.moves) {
    json& moves = object["moves"] = json::array();
    for (const rated_move& each : *found.moves) {
      moves.push_back({{"move", each.move}});
      add_value(moves.back(), each.value);
    }
  }
  object["nodes"] = found.nodes;
  return line_of(object);
}

std::string json_line(const summary_report& found) { return line_of(object_of(found)); }

std::string csv_lines(const summary_report& found) {
  const json object = object_of(found);
  std::vector<std::string> names;
  std::vector<std::string> cells;
  for (const auto& member : object.items()) {
    names.push_back(member.key());
    cells.push_back(csv_cell(member.value()));
  }
  return joined(names, ",") + '\n' + joined(cells, ",") + '\n';
}

json_frame json_frame_of(const value_range& range) {
  json object = object_of(range);
  object["values"] = json::array();
  const std::string text = dumped(object);
  const std::size_t inside = text.rfind(']');
  return {text.substr(0, inside), text.substr(inside) + '\n'};
}

}  // namespace cli
