#include "tools/report/TuningFigures.h"

#include "tools/common/Json.h"

using namespace llvm;

namespace slto {
namespace {

using tune::Report;

json::Value textsOf(ArrayRef<std::string> texts) { return json::Array(map_range(texts, asText)); }

json::Value sectionOf(const Report::Section &section) {
  const auto tile = [](const Report::Tile &each) {
    return textsOf({each.label, each.value, each.detail});
  };
  const auto table = [](const Report::Table &each) -> json::Value {
    return json::Object{{"titles", textsOf(each.titles)},
                        {"textColumns", each.textColumns},
                        {"rows", json::Array(map_range(each.rows, textsOf))}};
  };
  const auto series = [](const Report::Series &each) -> json::Value {
    return json::Object{{"name", asText(each.name)}, {"values", each.values}};
  };
  return json::Object{{"id", section.id},
                      {"title", asText(section.title)},
                      {"note", asText(section.note)},
                      {"tiles", json::Array(map_range(section.tiles, tile))},
                      {"listing", asText(section.listing)},
                      {"tables", json::Array(map_range(section.tables, table))},
                      {"xLabel", section.xLabel},
                      {"yLabel", section.yLabel},
                      {"series", json::Array(map_range(section.series, series))}};
}

} // namespace

void writeFigures(raw_ostream &out, const Report &report) {
  out << json::Value(json::Object{{"title", report.title},
                                  {"sections", json::Array(map_range(report.sections, sectionOf))}})
      << '\n';
}

} // namespace slto
