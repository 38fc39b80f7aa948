// What `foregone values` prints: the list of values, the summary, and the line of progress.
#pragma once

#include <foregone/foregone.hpp>

#include "console.hpp"
#include "json.hpp"
#include "values/report.hpp"

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

namespace cli {

inline void print_values(const value_range& range, const foregone::value_block& block) {
  if (block.empty()) return;
  const bool json = range.format == "json";
  const char separator = range.format == "csv" ? ',' : ' ';
  if (block.first() == range.from && json) write(json_frame_of(range).opening);
  if (block.first() == range.from && separator == ',') write("heap,value\n");
  char text[8192];
  char* end = text;
  foregone::heap n = block.first();
  for (const foregone::nimber value : block) {
    if (!json) {
      end = std::to_chars(end, end + 20, n).ptr;
      *end++ = separator;
    }
    end = std::to_chars(end, end + 10, value).ptr;
    if (!json || n != range.to) *end++ = json ? ',' : '\n';
    if (++n == block.first() + block.size() || end > text + sizeof text - 40) {
      write({text, static_cast<std::size_t>(end - text)});
      end = text;
    }
  }
  if (json && n > range.to) write(json_frame_of(range).closing);
}

/// The items with `inside` between the two of a pair, if that is not null, and `between` elsewhere.
inline std::string joined_numbers(const std::vector<std::uint64_t>& items, const char* between,
                                  const char* inside = nullptr) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += inside != nullptr && i % 2 == 1 ? inside : between;
    text += std::to_string(items[i]);
  }
  return text;
}

inline std::string summary_text(const summary_report& found) {
  using std::to_string;
  const auto& [range, summary, rare] = found;
  const auto part = [](std::uint64_t count, const char* which) {
    return count > value_summary::most_listed ? which + to_string(value_summary::most_listed) + ": "
                                              : "  ";
  };
  std::string text = "rules: " + range.rules + "\nheaps: " + to_string(range.from) + " to " +
                     to_string(range.to) + "\nsum of values: " + to_string(summary.sum) +
                     "\nlargest value: " + to_string(summary.largest()) + ", first at heap " +
                     to_string(summary.largest_at()) +
                     "\nrecords, as heap:value: " + to_string(summary.record_count) + '\n' +
                     part(summary.record_count, "  the last ") +
                     joined_numbers(summary.records, " ", ":") +
                     "\nlosing heaps: " + to_string(summary.losing_count());
  if (summary.losing_count() > 0) {
    text += ", the last at " + to_string(summary.last_losing()) + '\n' +
            part(summary.losing_count(), "  the first ") + joined_numbers(summary.losing, " ");
  }
  if (!rare) return text + '\n';
  text += "\nrare heaps: " + to_string(rare->count);
  if (rare->count > 0) text += ", the last at " + to_string(rare->last);
  char mask[16];
  text += "\n  rare means an even count of 1 bits in value & 0x" +
          std::string(mask, std::to_chars(mask, mask + 16, rare->mask, 16).ptr);
  if (rare->heap_parity) {
    text += *rare->heap_parity == 1 ? ", with one more for an odd heap"
                                    : ", with one more for an even heap";
  }
  return text + '\n';
}

inline void print_summary(const summary_report& found) {
  const std::string& format = found.range.format;
  if (format == "json") {
    write(json_line(found));
  } else if (format == "csv") {
    write(csv_lines(found));
  } else {
    write(summary_text(found));
  }
}

inline std::string progress_text(const foregone::stream_progress& progress) {
  const auto left = static_cast<unsigned long long>(progress.seconds_left);
  std::array<char, 128> text{};
  static_cast<void>(std::snprintf(
      text.data(), text.size(), "%llu heaps, %.1f%%, %.0f a second, %llu:%02llu:%02llu left",
      static_cast<unsigned long long>(progress.done),
      100 * static_cast<double>(progress.done) / static_cast<double>(progress.total),
      progress.per_second, left / 3600, left / 60 % 60, left % 60));
  return text.data();
}

}  // namespace cli
