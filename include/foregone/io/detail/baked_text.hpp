// The text of a baked header, version 2.
#pragma once

#include <foregone/search/baked_table.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace foregone::detail {

/// Every byte is an escape, so the text means the same in any character set.
[[nodiscard]] inline std::string as_literals(std::string_view bytes) {
  constexpr std::size_t line = 25;
  static_assert(baked_data::page_bytes % line == 0);
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += line) {
    text += at % baked_data::page_bytes == 0 && at != 0 ? ",\n\"" : "\n\"";
    for (const char each : bytes.substr(at, line)) {
      const unsigned byte = static_cast<unsigned char>(each);
      text += '\\';
      for (unsigned unit = 64; unit > 0; unit /= 8) {
        if (byte >= unit || unit == 1) text += static_cast<char>('0' + byte / unit % 8);
      }
    }
    text += '"';
  }
  return text;
}

/// The user's source ends its line, since it may hold a comment. The names in the record have a
/// prefix, so that they hide none of the user's.
inline constexpr std::string_view baked_pattern =
    "// Written by foregone::bake: @positions@ positions in @size@ bytes.\n"
    "#pragma once\n"
    "\n"
    "#include <foregone/foregone.hpp>\n"
    "@include@\n"
    "// clang-format off\n"
    "// NOLINTBEGIN\n"
    "inline constexpr const char* @name@_foregone_pages[] = {@pages@};\n"
    "\n"
    "struct @name@_foregone_record {\n"
    "  static constexpr const char* foregone_name = \"@name@\";\n"
    "  static constexpr auto foregone_rules() {\n"
    "    return (@rules@\n"
    "    );\n"
    "  }\n"
    "  static constexpr auto foregone_start =\n"
    "      []([[maybe_unused]] const auto& foregone_game, [[maybe_unused]] auto& foregone_first) "
    "{\n"
    "    @start@\n"
    "    ;\n"
    "  };\n"
    "  static constexpr auto foregone_form = @form@U;\n"
    "  static constexpr auto foregone_members = @members@U;\n"
    "  static constexpr auto foregone_sample_count = @count@U;\n"
    "  static constexpr ::foregone::detail::baked_sample foregone_samples[] = {@samples@\n"
    "  };\n"
    "};\n"
    "\n"
    "static_assert(::foregone::detail::may_be_unchanged<@name@_foregone_record>,\n"
    "              \"foregone: the rules have changed since @name@ was baked: bake it again\");\n"
    "\n"
    "inline constexpr ::foregone::baked_table @name@(\n"
    "    @name@_foregone_record::foregone_rules(),\n"
    "    {@name@_foregone_pages, @root@, @positions@},\n"
    "    ::foregone::detail::late_check<@name@_foregone_record>());\n"
    "// NOLINTEND\n";

/// What fills in the pattern. The first four are C++ source.
struct baked_text {
  std::string_view name;
  std::string_view include;
  std::string_view rules;
  std::string_view start;  ///< Empty if no sample needs it.
  std::size_t positions = 0;
  std::string_view bytes{};
  std::uint32_t root = 0;
  std::uint64_t form = 0;
  std::uint64_t members = 0;
  std::string samples{};
  std::size_t sample_count = 0;

  void add_sample(std::string_view script, std::uint64_t hash) {
    constexpr std::size_t line = 92;
    samples += "\n    {";
    for (std::size_t at = 0; at < script.size(); at += line) {
      samples.append(at == 0 ? "\"" : "\n     \"").append(script.substr(at, line)).append("\"");
    }
    samples.append(", ").append(std::to_string(hash)).append("U},");
    ++sample_count;
  }

  [[nodiscard]] std::string whole() const {
    std::string text;
    bool is_field = false;
    for (std::size_t at = 0; at < baked_pattern.size(); is_field = !is_field) {
      const std::string_view piece = baked_pattern.substr(at, baked_pattern.find('@', at) - at);
      text += is_field ? field(piece) : std::string(piece);
      at += piece.size() + 1;
    }
    return text;
  }

 private:
  [[nodiscard]] std::string field(std::string_view called) const {
    if (called == "name") return std::string(name);
    if (called == "rules") return std::string(rules);
    if (called == "pages") return as_literals(bytes);
    if (called == "samples") return samples;
    if (called == "positions") return std::to_string(positions);
    if (called == "size") return std::to_string(bytes.size());
    if (called == "root") return std::to_string(root);
    if (called == "form") return std::to_string(form);
    if (called == "members") return std::to_string(members);
    if (called == "count") return std::to_string(sample_count);
    if (called == "start" && !start.empty()) return std::string("foregone_first = ").append(start);
    if (called == "include" && !include.empty()) {
      return std::string("\n#include \"").append(include).append("\"\n");
    }
    return {};
  }
};

}  // namespace foregone::detail
