// A recorded search tree in the language of Graphviz.
#pragma once

#include <foregone/io/game_notations.hpp>
#include <foregone/io/search_tree.hpp>

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace foregone {
namespace detail {

/// `text` as a string that Graphviz shows letter for letter. Each line end becomes `line_end`.
[[nodiscard]] inline std::string dot_escaped(std::string_view text,
                                             std::string_view line_end = "\\n") {
  std::string escaped;
  bool indent = true;
  for (const char letter : text) {
    indent = letter == '\n' || (indent && letter == ' ');
    if (letter == '\n') {
      escaped += line_end;
    } else if (indent) {
      escaped += "&nbsp;";  // plain spaces would vanish from the start of a line
    } else if (letter == '&') {
      escaped += "&amp;";
    } else {
      if (letter == '"' || letter == '\\') escaped += '\\';
      escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
  return escaped;
}

/// Takes the positions of a tree, parents first, and builds its text. It waits for a `Game`, so
/// that a file that draws nothing does not compile its containers.
template <game Game>
class dot_writer {
 public:
  void add(const drawn_node& node, std::string position, std::string_view move) {
    path_.resize(node.depth);
    const bool on_best_line = path_.empty() || (node.best && path_.back().on_best_line);
    const std::string name = 'n' + std::to_string(count_++);

    // A board's lines are set flush left, so that its columns stay in line.
    while (position.ends_with('\n')) position.pop_back();
    const bool board = position.find('\n') != std::string::npos;
    std::string label = dot_escaped(position + '\n', board ? "\\l" : "\\n");
    if (!node.alpha.empty()) label += "&alpha;=" + node.alpha + "\\n&beta;=" + node.beta + "\\n";
    if (node.visited) label += caption(node);
    if (!node.alpha.empty() && node.kind == finding::at_least) label += "\\ncut";
    if (node.hidden > 0) label += "\\n" + std::to_string(node.hidden) + " more";
    text_ += "  " + name + " [label=\"" + label + '"' + look(node) + (board ? " margin=0.1" : "") +
             (on_best_line ? " penwidth=2.4" : "") + "]\n";

    if (!path_.empty()) {
      text_ += "  " + path_.back().name + " -> " + name + " [label=\" " + dot_escaped(move) + '"';
      if (on_best_line) text_ += " penwidth=2.4 color=\"#24292f\"";
      if (!node.visited) text_ += " style=dashed";
      text_ += "]\n";
    }
    path_.push_back({name, on_best_line});
  }

  [[nodiscard]] std::string finish() const {
    return "digraph search {\n"
           "  graph [ordering=out nodesep=0.12 ranksep=0.22 pad=0.1]\n"
           "  node [shape=box style=\"rounded,filled\" color=\"#24292f\" fontname=monospace "
           "fontsize=11"
           " width=0.5 height=0.4 margin=\"0.06,0.04\"]\n"
           "  edge [arrowhead=none color=\"#8c959f\" fontname=monospace fontsize=10]\n" +
           text_ + "}\n";
  }

 private:
  struct ancestor {
    std::string name;
    bool on_best_line = false;
  };

  static std::string caption(const drawn_node& node) {
    if (node.kind == finding::at_least) return "&ge;" + node.value;
    if (node.kind == finding::at_most) return "&le;" + node.value;
    return node.kind == finding::estimate ? node.value + '?' : node.value;
  }

  /// Blue for a win and orange for a loss, which colour-blind readers can tell apart. White where
  /// the search has not shown who wins.
  static std::string look(const drawn_node& node) {
    if (!node.visited) return R"( style="rounded,dashed" color="#8c959f" fontcolor="#6e7781")";
    std::string fill = node.sign > 0 ? "#b6dcff" : "#ffd2a6";
    if (node.sign == 0) fill = "#e4e7eb";
    const bool undecided = node.kind == finding::estimate ||
                           (node.kind == finding::at_least && node.sign <= 0) ||
                           (node.kind == finding::at_most && node.sign >= 0);
    if (undecided) fill = "#ffffff";
    return " fillcolor=\"" + fill + '"' +
           (node.kind == finding::remembered ? " peripheries=2" : "");
  }

  std::string text_;
  std::vector<ancestor> path_;
  std::size_t count_ = 0;
};

template <class Game>
concept has_marks = requires(const Game& rules, const position_of<Game>& p) {
  { rules.mark_at(p, 0) } -> std::same_as<char>;
  requires requires { rules.rows + rules.columns; } || requires { rules.rows() + rules.columns(); };
};

/// The smallest picture of `p` that can be had without asking the caller.
template <game Game>
[[nodiscard]] std::string small_picture([[maybe_unused]] const Game& rules,
                                        [[maybe_unused]] const position_of<Game>& p) {
  std::string text;
  if constexpr (has_marks<Game>) {
    const grid board = detail::grid_of(rules);
    for (int cell = 0; cell < board.cells(); ++cell) {
      text += rules.mark_at(p, cell);
      text += cell % board.columns == board.columns - 1 ? '\n' : ' ';
    }
  } else if constexpr (std::same_as<position_of<Game>, heap_list>) {
    for (const heap size : p) text.append(text.empty() ? "" : "+") += std::to_string(size);
    if (p.empty()) text += '0';
  } else if constexpr (has_notation<Game> && !std::same_as<Game, take_away>) {
    text = foregone::draw(rules, p);
  } else if constexpr (std::integral<position_of<Game>>) {
    text = std::to_string(p);
  }
  return text;
}

template <game Game>
[[nodiscard]] std::string small_picture(const misere_if_game<Game>& rules,
                                        const position_of<Game>& p) {
  return detail::small_picture(rules.normal, p);
}

}  // namespace detail

/// The tree for `dot`, with `name_position(p)` in each box and `name_move(p, m)` on each edge.
template <game Game, std::invocable<const position_of<Game>&> NamePosition,
          std::invocable<const position_of<Game>&, const move_of<Game>&> NameMove>
[[nodiscard]] std::string to_graphviz(const search_tree<Game>& tree, NamePosition name_position,
                                      NameMove name_move) {
  detail::dot_writer<Game> writer;
  std::vector<const position_of<Game>*> path;
  tree.for_each_node(
      [&](const detail::drawn_node& node, const position_of<Game>& p, const move_of<Game>& by) {
        path.resize(node.depth);
        writer.add(node, std::string(name_position(p)),
                   path.empty() ? std::string() : std::string(name_move(*path.back(), by)));
        path.push_back(&p);
      });
  return writer.finish();
}

/// The same, with names from the game's `notation`. Without one, integers name themselves, and
/// anything else is left blank.
template <game Game>
[[nodiscard]] std::string to_graphviz(const search_tree<Game>& tree) {
  const auto name_move = [&]([[maybe_unused]] const position_of<Game>& p,
                             [[maybe_unused]] const move_of<Game>& m) {
    if constexpr (has_notation<Game>) {
      return foregone::write_move(tree.rules(), p, m);
    } else if constexpr (std::integral<move_of<Game>>) {
      return std::to_string(m);
    } else {
      return std::string();
    }
  };
  return foregone::to_graphviz(
      tree, [&](const position_of<Game>& p) { return detail::small_picture(tree.rules(), p); },
      name_move);
}

}  // namespace foregone
