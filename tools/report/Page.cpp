#include "tools/report/Page.h"

#include "lto/base/OutputFile.h"
#include "tools/common/Embed.h"
#include "tools/report/Figures.h"
#include "tools/report/TuningFigures.h"

#include "llvm/Support/Base64.h"
#include "llvm/Support/Compression.h"

using namespace llvm;

EMBED(sltoPageHtml, SLTO_PAGE ".html")
EMBED(sltoPageCss, SLTO_PAGE ".css")
EMBED(sltoPagePartsJs, SLTO_PAGE "-parts.js")
EMBED(sltoPageJs, SLTO_PAGE ".js")
EMBED(sltoTuningJs, SLTO_PAGE "-tuning.js")
EMBED(sltoChartJs, SLTO_CHART_JS)

namespace slto {

/// As Base64, no name can be taken for markup. Compressing makes up for that many times over.
static std::string packFigures(const auto &subject) {
  std::string text;
  raw_string_ostream out(text);
  writeFigures(out, subject);
  SmallVector<uint8_t, 0> packed;
  compression::zlib::compress(arrayRefFromStringRef(text), packed,
                              compression::zlib::BestSpeedCompression);
  return encodeBase64(packed);
}

static Error writePage(StringRef path, StringRef figures, StringRef script) {
  // In the order of their marks in page.html.
  const std::pair<StringRef, StringRef> parts[] = {{"/*STYLE*/", sltoPageCss},
                                                   {"/*FIGURES*/", figures},
                                                   {"/*CHARTS*/", sltoChartJs},
                                                   {"/*PARTS*/", sltoPagePartsJs},
                                                   {"/*SCRIPT*/", script}};
  return writeFile(path, [&](raw_ostream &out) {
    StringRef rest = sltoPageHtml;
    for (const auto &[mark, text] : parts) {
      const auto [before, after] = rest.split(mark);
      out << before << text;
      rest = after;
    }
    out << rest;
  });
}

Error writeReport(StringRef path, const Record &record) {
  return writePage(path, packFigures(record), sltoPageJs);
}

Error writeReport(StringRef path, const tune::Report &report) {
  return writePage(path, packFigures(report), sltoTuningJs);
}

} // namespace slto
