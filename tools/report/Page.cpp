#include "tools/report/Page.h"

#include "lto/OutputFile.h"
#include "tools/report/Figures.h"

#include "llvm/Support/Base64.h"
#include "llvm/Support/Compression.h"

using namespace llvm;

/// Defines `name` as the text of a file.
#define EMBED(name, path)                                                                          \
  extern "C" const char name[]; /* NOLINT(bugprone-macro-parentheses) */                           \
  asm(".pushsection .rodata\n" #name ": .incbin \"" path "\"\n.byte 0\n.popsection");

EMBED(sltoPageHtml, SLTO_PAGE ".html")
EMBED(sltoPageCss, SLTO_PAGE ".css")
EMBED(sltoPagePartsJs, SLTO_PAGE "-parts.js")
EMBED(sltoPageJs, SLTO_PAGE ".js")
EMBED(sltoChartJs, SLTO_CHART_JS)

namespace slto {

/// As Base64, no name can be taken for markup. Compressing makes up for that many times over.
static std::string packFigures(const Record &record) {
  std::string text;
  raw_string_ostream out(text);
  writeFigures(out, record);
  SmallVector<uint8_t, 0> packed;
  compression::zlib::compress(arrayRefFromStringRef(text), packed,
                              compression::zlib::BestSpeedCompression);
  return encodeBase64(packed);
}

Error writeReport(StringRef path, const Record &record) {
  const std::string figures = packFigures(record);
  // In the order of their marks in page.html.
  const std::pair<StringRef, StringRef> parts[] = {{"/*STYLE*/", sltoPageCss},
                                                   {"/*FIGURES*/", figures},
                                                   {"/*CHARTS*/", sltoChartJs},
                                                   {"/*PARTS*/", sltoPagePartsJs},
                                                   {"/*SCRIPT*/", sltoPageJs}};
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

} // namespace slto
