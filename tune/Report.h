// What a tuning command has to show, apart from how it is drawn.

#ifndef SLTO_TUNE_REPORT_H
#define SLTO_TUNE_REPORT_H

#include "llvm/Support/FormatVariadic.h"

#include <string>
#include <vector>

namespace slto::tune {

struct Report {
  struct Tile {
    std::string label, value, detail = {};
  };
  struct Table {
    /// The first `textColumns` are names, and the rest are figures.
    std::vector<std::string> titles;
    size_t textColumns = 1;
    std::vector<std::vector<std::string>> rows = {};
  };
  /// A line through the values at 1, 2, 3 and so on.
  struct Series {
    std::string name;
    std::vector<double> values;
  };
  struct Section {
    /// The id is one word.
    std::string id, title, note = {};
    std::vector<Tile> tiles = {};
    /// Shown as it is, in a fixed-width font.
    std::string listing = {};
    std::vector<Table> tables = {};
    std::string xLabel = {}, yLabel = {};
    std::vector<Series> series = {};
  };

  std::string title;
  std::vector<Section> sections;

  Section &add(std::string id, std::string heading, std::string note = {}) {
    return sections.emplace_back(std::move(id), std::move(heading), std::move(note));
  }
};

inline std::string asRatio(double value) { return llvm::formatv("{0:F3}", value); }
inline std::string asPercent(double share) { return llvm::formatv("{0:P1}", share); }

} // namespace slto::tune

#endif
