#include "tools/report/Figures.h"

#include "lto/record/SymbolGraph.h"
#include "tools/common/Json.h"

#include "llvm/Demangle/Demangle.h"

using namespace llvm;

namespace slto {
namespace {

/// Times are in milliseconds, which keeps them short.
json::Value describe(Moment moment) {
  return json::Array{std::llround(1000 * moment.seconds), moment.residentBytes};
}

void writeJobs(json::OStream &out, const Record &record) {
  out.attributeArray("jobs", [&] {
    for (const Record::Job &job : record.jobs)
      out.value(json::Object{{"loaded", job.wasLoaded},
                             {"cached", job.isFromCache},
                             {"sent", job.wasSent},
                             {"thread", job.thread},
                             {"start", describe(job.start)},
                             {"afterLoading", describe(job.loaded)},
                             {"end", describe(job.end)},
                             {"imported", job.importedInstructions}});
  });
}

void writeClusters(json::OStream &out, const Record &record) {
  const SymbolGraph graph(record);
  const partition::Clustering jobs = graph.groupBy(std::mem_fn(&Record::Symbol::job));
  std::vector<JobId> jobOf(jobs.count);
  for (const auto [symbol, cluster] : zip_equal(graph.symbols, jobs.clusterOf))
    jobOf[cluster] = symbol->job;
  out.attribute("metrics", toJson(partition::measure(graph.affinity, jobs)));
  out.attributeArray("edges", [&] {
    const partition::Graph between =
        partition::undirected(partition::contract(graph.affinity, jobs));
    for (const partition::Edge &edge : between.edges())
      if (edge.from < edge.to)
        out.value({jobOf[edge.from], jobOf[edge.to], edge.weight});
  });
}

/// A column for each field, as there may be millions. Literals and native symbols are left out.
void writeSymbols(json::OStream &out, const Record &record) {
  const auto listed = make_filter_range(record.symbols, [](const Record::Symbol &symbol) {
    return symbol.fate != Record::Fate::Native &&
           (symbol.isFunction || !(symbol.name.empty() || symbol.name.starts_with('.')));
  });
  std::vector<int64_t> rowOf(record.symbols.size(), -1);
  for (const auto [row, symbol] : enumerate(listed))
    rowOf[&symbol - record.symbols.data()] = row;

  using Entry = const Record::Symbol &;
  const auto column = [&](StringRef name, const auto &field) {
    out.attributeArray(name, [&] {
      for (Entry symbol : listed)
        out.value(field(symbol));
    });
  };
  out.attributeObject("symbols", [&] {
    column("name", [](Entry symbol) { return asText(symbol.name); });
    // Empty if it is the same.
    column("demangled", [](Entry symbol) {
      const std::string readable = demangle(symbol.name);
      return readable == symbol.name ? "" : asText(readable);
    });
    column("file", [](Entry symbol) { return symbol.file; });
    column("isFunction", [](Entry symbol) { return symbol.isFunction ? 1 : 0; });
    column("size", [](Entry symbol) { return symbol.size; });
    column("fate", [](Entry symbol) { return static_cast<int>(symbol.fate); });
    column("job", [](Entry symbol) { return symbol.job == noJob ? -1 : int64_t{symbol.job}; });
    column("standIn", [&](Entry symbol) {
      return symbol.fate == Record::Fate::Folded ? rowOf[symbol.standIn] : -1;
    });
  });
}

} // namespace

void writeFigures(raw_ostream &out, const Record &record) {
  json::OStream json(out);
  json.object([&] {
    json.attribute("output", asText(record.output));
    json.attribute("threads", record.threads);
    json.attribute("budget", record.budgetBytes);
    json.attribute("peak", record.peakBytes);
    json.attribute("start", describe(record.start));
    json.attribute("phases", json::Array(map_range(record.phases, [](const Record::Phase &phase) {
                     return json::Value(
                         json::Object{{"name", asText(phase.name)}, {"end", describe(phase.end)}});
                   })));
    json.attribute("files", json::Array(map_range(record.files, asText)));
    writeJobs(json, record);
    writeClusters(json, record);
    writeSymbols(json, record);
  });
}

} // namespace slto
