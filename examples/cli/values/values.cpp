// `foregone values`: the Grundy values of a range of heaps, as a list, a summary or a plot.
#include <foregone/foregone.hpp>
#include <foregone/io/checkpoint.hpp>
#include <foregone/threads.hpp>

#include "command.hpp"
#include "console.hpp"
#include "heap_rules.hpp"
#include "limits.hpp"
#include "progress_line.hpp"
#include "signals.hpp"
#include "text.hpp"
#include "values/genera.hpp"
#include "values/output.hpp"
#include "values/plot_file.hpp"
#include "values/statistics.hpp"

#include <chrono>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <optional>
#include <string>

namespace values_command {
namespace {

namespace fg = foregone;

struct request {
  cli::value_range range;
  bool list = false;
  bool summary = false;
  std::string plot;
  std::string checkpoint;
  double checkpoint_every = 0;
  fg::stream_options options;
};

/// Says when an interval has gone by since it was last started.
class timer {
 public:
  explicit timer(double seconds) : interval_(seconds) {}

  void restart() { began_ = std::chrono::steady_clock::now(); }
  [[nodiscard]] bool is_due() const {
    return std::chrono::steady_clock::now() - began_ >= interval_;
  }

 private:
  std::chrono::duration<double> interval_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

template <fg::heap_rules Rules>
class job {
 public:
  job(const Rules& rules, const request& asked)
      : rules_(rules),
        asked_(asked),
        stream_(rules, asked.range.to + 1, asked.options),
        statistics_(asked.range.from, asked.range.to, !asked.plot.empty()) {}

  /// Whatever ends a run, what it has computed is saved.
  void run() {
    resume();
    try {
      compute();
      report();
    } catch (const std::exception&) {
      progress_.clear();
      save();
      if (saved_ > 0 && asked_.options.cancel->cancelled() && !cli::pipe_is_closed()) {
        cli::complain("the same command will resume from heap " + std::to_string(saved_));
      }
      throw;
    }
    save();
  }

 private:
  void compute() {
    stream_.seek(statistics_.next);
    timer next_save(asked_.checkpoint_every);
    timer next_report(0.5);
    while (const auto block = stream_.next()) {
      if (asked_.list && lists_on_terminal_) progress_.clear();
      if (asked_.summary || statistics_.plot) statistics_.add(*block);
      // The first save comes at once, to find out whether the file can be written.
      if (saved_ == 0 || next_save.is_due()) {
        save();
        next_save.restart();
      }
      if (asked_.list) cli::print_values(asked_.range, *block);
      if (next_report.is_due()) {
        const fg::stream_progress so_far = stream_.progress();
        if (so_far.per_second > 0) progress_.show(cli::progress_text(so_far));
        next_report.restart();
      }
    }
    progress_.clear();
  }

  void resume() {
    if (asked_.checkpoint.empty()) return;
    if (const auto earlier = fg::load_checkpoint(stream_, asked_.checkpoint)) {
      saved_ = earlier->done;
      if (!asked_.list) statistics_.resume(earlier->notes);
    }
  }

  /// A run that has to compute forgotten values again keeps the checkpoint until it has passed it.
  void save() {
    if (asked_.checkpoint.empty() || stream_.progress().done <= saved_) return;
    saved_ = fg::save_checkpoint(stream_, asked_.checkpoint, statistics_.notes());
  }

  void report() const {
    const cli::value_summary& summary = statistics_.summary;
    if (asked_.summary)
      cli::print_summary({asked_.range, summary, cli::find_rare_heaps(rules_, summary)});
    cli::flush();
    if (statistics_.plot) {
      const std::string name =
          asked_.range.rules == "grundy" ? "Grundy's game" : asked_.range.rules;
      const std::string title =
          "Grundy values of " + (name.size() > 60 ? name.substr(0, 57) + "..." : name);
      cli::write_plot_file(asked_.plot, statistics_.plot->svg(title, summary.largest()));
    }
  }

  const Rules& rules_;
  const request& asked_;
  fg::value_stream<Rules> stream_;
  cli::value_statistics statistics_;
  cli::progress_line progress_;
  bool lists_on_terminal_ = cli::is_terminal(stdout);
  fg::heap saved_ = 0;  ///< The values in the checkpoint.
};

request read_request(const cli::arguments& given, const fg::any_heap_rules& rules) {
  request asked;
  asked.range = {fg::to_string(rules), fg::parse_size(given["--from"]),
                 fg::parse_size(given["--to"]),
                 given["--format"] == "text" ? "bfile" : given["--format"]};
  if (asked.range.from > asked.range.to) throw cli::bad_input("--from must not be more than --to");
  if (asked.range.to >= fg::heap{1} << 44U) {
    throw cli::bad_input("--to is past the limit: it must be below 2^44");
  }
  for (const char* name : {"--plot", "--checkpoint"}) {
    if (given.has(name) && (given[name].empty() || given[name] == "-")) {
      throw cli::bad_input(name + std::string(" needs a file name"));
    }
  }
  asked.summary = given.has("--summary");
  asked.plot = given["--plot"];
  const std::string ending = std::filesystem::path(asked.plot).extension().string();
  for (const char* other : {".png", ".jpg", ".jpeg", ".gif", ".pdf", ".eps"}) {
    if (cli::lower_case(ending) != other) continue;
    throw cli::bad_input("--plot writes SVG, so its file cannot end in " + ending);
  }
  asked.list = !asked.summary && (asked.plot.empty() || given.has("--format"));
  asked.checkpoint = given["--checkpoint"];
  asked.checkpoint_every = cli::typed_seconds(given["--checkpoint-every"]);
  if (asked.checkpoint.empty() && given.has("--checkpoint-every")) {
    throw cli::bad_input("--checkpoint-every needs --checkpoint FILE");
  }
  if (!asked.plot.empty() && !asked.checkpoint.empty() &&
      std::filesystem::weakly_canonical(std::filesystem::absolute(asked.plot)) ==
          std::filesystem::weakly_canonical(std::filesystem::absolute(asked.checkpoint))) {
    throw cli::bad_input("--plot and --checkpoint must be different files");
  }
  asked.options.memory = cli::typed_bytes(given["--memory"]);
  const fg::heap threads = fg::parse_size(given["--threads"]);
  asked.options.threads = fg::threads(threads > 2 ? 2 : static_cast<int>(threads));
  return asked;
}

int run(const cli::arguments& given) {
  const fg::any_heap_rules rules = fg::parse_rules(given["RULES"]);
  request asked = read_request(given, rules);
  if (given.has("--misere")) {
    if (asked.summary || !asked.plot.empty() || !asked.checkpoint.empty() ||
        asked.range.format == "json") {
      throw cli::bad_input(
          "--misere gives a list, as text or CSV, with no summary, plot or checkpoint");
    }
    cli::print_genera(rules, asked.range, asked.options.memory);
    return cli::exit_success;
  }
  std::optional<fg::expected<fg::file_lock>> lock;
  if (!asked.checkpoint.empty()) {
    asked.options.cancel = &cli::cancel_on_signals();
    // In a folder that cannot be written, a checkpoint can still be read, and no run can harm it.
    const auto& tried = lock.emplace(fg::file_lock::try_acquire(asked.checkpoint));
    if (!tried && tried.error().kind() != fg::error_kind::io) throw fg::error(tried.error());
  }
  if (!asked.plot.empty()) cli::check_plot_file(asked.plot);
  cli::visit_heap_rules(rules, [&](const auto& chosen) { job(chosen, asked).run(); });
  return cli::exit_success;
}

cli::command describe() {
  return cli::command("values", "Print the Grundy values of a heap game", run)
      .word("RULES", "A name such as grundy or kayles, a code such as 0.77, or subtract:1,3,4")
      .required()
      .option("--to", "N", "The last heap, such as 1000, 1e6 or 2^20")
      .required()
      .option("--from", "M", "The first heap", "0")
      .choice("--format", {"bfile", "text", "csv", "json"},
              "An OEIS b-file, which text also means, or another format")
      .flag("--summary", "Print records, losing heaps and rare heaps in place of the values")
      .flag("--misere", "Print the genus of each heap, for play in which the last move loses")
      .option("--plot", "FILE.svg", "Draw the values in place of printing them")
      .option("--threads", "N", "0 means all cores; at most two are used", "1")
      .option("--memory", "BYTES", "The most memory for values, such as 500MB", "1GiB")
      .option("--checkpoint", "FILE", "Save the run here, and resume from it if it exists")
      .option("--checkpoint-every", "SECONDS", "The time between two saves", "60")
      .footer(
          "Examples:\n"
          "  foregone values kayles --to 100\n"
          "  foregone values grundy --to 1e6 --plot grundy.svg\n"
          "  foregone values grundy --to 2^32 --summary --threads 2 --checkpoint grundy.save");
}

const cli::registration registered(describe);

}  // namespace
}  // namespace values_command
