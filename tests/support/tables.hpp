// Reads the tables of known values in tests/data.
#pragma once

#include <fstream>
#include <string>

namespace support {

/// tests/data/`name`, open at its first row: past the comments and the line of column names.
inline std::ifstream open_table(const std::string& name) {
  std::ifstream file(FOREGONE_TESTS_DIR "/data/" + name);
  std::string line;
  while (std::getline(file, line) && line.starts_with('#')) {
  }
  return file;
}

}  // namespace support
