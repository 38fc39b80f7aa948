// Every call of MPI. The ranks take each step together, and begin it by asking if any has failed.
#pragma once

#include <foregone/core/detail/budget.hpp>

#include <mpi.h>

#include <cstddef>
#include <cstdint>
#include <exception>
#include <new>
#include <string_view>
#include <utility>

#if defined(FOREGONE_POSIX)
#include <sched.h>
#endif

namespace foregone::detail {

/// A copy of the user's communicator, so that no message can be taken for one of theirs. An error
/// of MPI itself goes to the user's handler, which by default ends the program.
///
/// A rank that fails leaves its work at once, and `together` then takes one more step for it. The
/// others are in some step of their own, learn of the failure there, and leave too.
class communicator {
 public:
  explicit communicator(MPI_Comm whole) {
    int is_running = 0;
    MPI_Initialized(&is_running);
    if (is_running == 0 || has_ended() || whole == MPI_COMM_NULL) {
      detail::raise({error_kind::bad_input, "a table on a cluster needs a communicator, ",
                     "between MPI_Init and MPI_Finalize"});
    }
    MPI_Comm_dup(whole, &comm_);
    MPI_Comm_size(comm_, &size_);
    MPI_Comm_rank(comm_, &rank_);
    gathered_.resize(2 * size());
  }

  communicator(communicator&& other) noexcept { *this = std::move(other); }

  communicator& operator=(communicator&& other) noexcept {
    std::swap(comm_, other.comm_);
    size_ = other.size_;
    rank_ = other.rank_;
    gathered_.swap(other.gathered_);
    return *this;
  }

  /// A table in `main` outlives MPI_Finalize.
  ~communicator() {
    if (comm_ != MPI_COMM_NULL && !has_ended()) MPI_Comm_free(&comm_);
  }

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(size_); }
  [[nodiscard]] std::size_t rank() const { return static_cast<std::size_t>(rank_); }

  /// Begins a step, and adds up to three counts over the ranks. False if any rank has failed.
  template <class... Counts>
  [[nodiscard]] bool meet(Counts&... counts) {
    std::uint64_t sums[4] = {has_failed_ ? 1U : 0U, counts...};
    wait([&](MPI_Request* request) {
      MPI_Iallreduce(MPI_IN_PLACE, sums, 4, MPI_UINT64_T, MPI_SUM, comm_, request);
    });
    [[maybe_unused]] const std::uint64_t* sum = sums;
    ((counts = *++sum), ...);
    has_failed_ = sums[0] != 0;
    return !has_failed_;
  }

  /// Gives the two numbers of each rank in turn.
  [[nodiscard]] const std::uint64_t* gather(std::uint64_t first, std::uint64_t second = 0) {
    const std::uint64_t own[2] = {first, second};
    wait([&](MPI_Request* request) {
      MPI_Iallgather(own, 2, MPI_UINT64_T, gathered_.data(), 2, MPI_UINT64_T, comm_, request);
    });
    return gathered_.data();
  }

  /// Sends each rank its own of `sent`, and gives what each has sent here.
  void swap_counts(const int* sent, int* received) {
    wait([&](MPI_Request* request) {
      MPI_Ialltoall(sent, 1, MPI_INT, received, 1, MPI_INT, comm_, request);
    });
  }

  /// The same for runs of bytes, by their lengths and their starts.
  void swap_bytes(const void* sent, const int* lengths, const int* starts, void* received,
                  const int* received_lengths, const int* received_starts) {
    wait([&](MPI_Request* request) {
      MPI_Ialltoallv(sent, lengths, starts, MPI_BYTE, received, received_lengths, received_starts,
                     MPI_BYTE, comm_, request);
    });
  }

  /// Runs `job`, which gives a failure or none, and gives every rank that of the first to have one.
  /// What a job throws is thrown again on its own rank, and is a failure on the others.
  template <class Job>
  [[nodiscard]] maybe_failure together(const Job& job) {
    has_failed_ = false;
    maybe_failure own;
#if defined(__cpp_exceptions)
    try {
      own = job();
    } catch (const error& thrown) {
      static_cast<void>(agree(failure(thrown.kind(), thrown.what())));
      throw;
    } catch (const std::bad_alloc&) {
      static_cast<void>(agree(failure(error_kind::out_of_memory, "the system has no more memory")));
      throw;
    } catch (const std::exception& thrown) {
      static_cast<void>(
          agree(failure(error_kind::broken_rules, "an exception was thrown: ", thrown.what())));
      throw;
    } catch (...) {
      static_cast<void>(agree(failure(error_kind::broken_rules, "an exception was thrown")));
      throw;
    }
#else
    own = job();
#endif
    return agree(own);
  }

 private:
  static bool has_ended() {
    int is_over = 0;
    MPI_Finalized(&is_over);
    return is_over != 0;
  }

  /// MPI's own wait spins, which starves the other ranks if there are more of them than cores.
  template <class Start>
  static void wait(const Start& start) {
    MPI_Request request = MPI_REQUEST_NULL;
    start(&request);
    for (int is_done = 0;;) {
      MPI_Test(&request, &is_done, MPI_STATUS_IGNORE);
      if (is_done != 0) return;
#if defined(FOREGONE_POSIX)
      ::sched_yield();
#endif
    }
  }

  maybe_failure agree(const maybe_failure& own) {
    // A rank that has heard of another's failure has only stopped for that.
    const bool is_cause = own && !has_failed_;
    if (!has_failed_) {
      has_failed_ = is_cause;
      if (meet()) return {};
    }
    const std::uint64_t* const all =
        gather(is_cause ? (*own).message().size() + 1 : 0,
               is_cause ? static_cast<std::uint64_t>((*own).kind()) : 0);
    std::size_t first = 0;
    while (all[2 * first] == 0) ++first;
    buffer<char> text(static_cast<std::size_t>(all[2 * first]));
    if (first == rank()) (*own).message().copy(text.data(), text.size());
    wait([&](MPI_Request* request) {
      MPI_Ibcast(text.data(), static_cast<int>(text.size()), MPI_CHAR, static_cast<int>(first),
                 comm_, request);
    });
    return failure(static_cast<error_kind>(all[2 * first + 1]), "on rank ", first, ": ",
                   std::string_view(text.data(), text.size() - 1));
  }

  MPI_Comm comm_ = MPI_COMM_NULL;
  int size_ = 1;
  int rank_ = 0;
  bool has_failed_ = false;
  buffer<std::uint64_t> gathered_;
};

}  // namespace foregone::detail
