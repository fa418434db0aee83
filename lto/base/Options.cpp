#include "lto/base/Options.h"

#include "memmgr/Limits.h"
#include "memmgr/Size.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/GlobPattern.h"

using namespace llvm;

namespace slto {
namespace {

template <class Value> struct Choice {
  StringLiteral name;
  Value value;
};

constexpr Choice<Partitioner> partitioners[] = {{"auto", Partitioner::Auto},
                                                {"metis", Partitioner::Metis},
                                                {"centers", Partitioner::Centers},
                                                {"file", Partitioner::File},
                                                {"function", Partitioner::Function}};

constexpr Choice<Feature> features[] = {
    {"imports", Feature::Imports},         {"variables", Feature::Variables},
    {"effects", Feature::Effects},         {"arguments", Feature::Arguments},
    {"conventions", Feature::Conventions}, {"folding", Feature::Folding},
    {"type-sharing", Feature::TypeSharing}};

template <class Table> StringRef nearestName(const Table &table, StringRef name) {
  return min_element(table,
                     [&](const auto &left, const auto &right) {
                       return left.name.edit_distance(name) < right.name.edit_distance(name);
                     })
      ->name;
}

template <class Table, class Value> Error choose(const Table &choices, StringRef name, Value &out) {
  for (const auto &choice : choices) {
    if (choice.name == name) {
      out = choice.value;
      return Error::success();
    }
  }
  const auto names = map_range(choices, [](const auto &choice) { return StringRef(choice.name); });
  return createStringError("unknown value '" + name + "', did you mean '" +
                           nearestName(choices, name) + "'? The choices are " + join(names, ", "));
}

template <class Number> Error parseNumber(StringRef text, uint32_t least, Number &out) {
  uint32_t number = 0;
  if (text.getAsInteger(10, number) || number < least)
    return createStringError(
        formatv("expected a whole number from {0} to {1}, not '{2}'", least, UINT32_MAX, text));
  out = number;
  return Error::success();
}

template <std::string Options::*Member> Error setText(Options &options, StringRef value) {
  options.*Member = value;
  return Error::success();
}

Error addPattern(StringRef pattern, std::vector<std::string> &patterns) {
  patterns.emplace_back(pattern);
  return GlobPattern::create(pattern).takeError();
}

Error disableFeatures(Options &options, StringRef list) {
  for (const StringRef name : split(list, ',')) {
    Feature feature{};
    if (Error error = choose(features, name.trim(), feature))
      return error;
    options.disabled.insert(feature);
  }
  return Error::success();
}

Error setMemory(Options &options, StringRef size) {
  options.memory = memmgr::parseSize(size, memmgr::readLimits().total);
  if (!options.memory)
    return createStringError(
        "expected a size such as 2G or 512MiB, or a share of up to 100%, not '" + size + "'");
  return Error::success();
}

struct Option {
  /// `help` is empty for one that only slto itself passes.
  StringLiteral name, valueName, help;
  Error (*apply)(Options &, StringRef value);
};

constexpr Option optionTable[] = {
    {"partitioner", "NAME",
     "How to cut the program: auto (default), metis, centers, file or function",
     [](Options &o, StringRef name) { return choose(partitioners, name, o.partitioner); }},
    {"partitions", "K", "Cut into K clusters, as far as the program allows",
     [](Options &o, StringRef value) { return parseNumber(value, 1, o.partitions); }},
    {"job-size", "N", "Aim for jobs of N IR instructions (default 5000)",
     [](Options &o, StringRef value) { return parseNumber(value, 1, o.jobSize); }},
    {"memory", "SIZE",
     "Keep the process within SIZE, such as 2G, 512MiB or 50% (default: most of what is free)",
     setMemory},
    {"spill-dir", "DIR", "Put data that does not fit in memory in DIR (default: beside the output)",
     setText<&Options::spillFolder>},
    {"tuning", "FILE", "Optimize functions and loops as FILE says; slto tune writes it",
     setText<&Options::tuningFile>},
    {"stats", "FILE", "Write figures about the link as JSON", setText<&Options::statsFile>},
    {"report", "FILE", "Write a report on the link as one HTML page",
     setText<&Options::reportFile>},
    {"record", "FILE", "Write a record of the link, for slto inspect, partition and report",
     setText<&Options::recordFile>},
    {"why-missed", "FILE", "Write why each job was not in the cache; - is standard output",
     setText<&Options::whyMissedFile>},
    {"write-jobs", "DIR",
     "Write the jobs and a list of their commands to DIR, and stop without linking",
     setText<&Options::writeJobsFolder>},
    {"read-jobs", "DIR", "Link with the objects that those commands left in DIR",
     setText<&Options::readJobsFolder>},
    {"disable", "LIST",
     "Switch off any of imports, variables, effects, arguments, conventions, folding and "
     "type-sharing; may be repeated",
     disableFeatures},
    {"exclude-file", "GLOB", "Leave what matching input or source files define as it was compiled",
     [](Options &o, StringRef value) { return addPattern(value, o.excludedFiles); }},
    {"exclude-symbol", "GLOB",
     "Leave symbols with a matching mangled or demangled name as compiled",
     [](Options &o, StringRef value) { return addPattern(value, o.excludedSymbols); }},
    {"bisect-limit", "N", "Optimize only the first N definitions, and print the last of them",
     [](Options &o, StringRef value) { return parseNumber(value, 0, o.bisectLimit); }},
    {"only-job", "N", "Run job N alone and stop without linking",
     [](Options &o, StringRef value) { return parseNumber(value, 0, o.onlyJob); }},
    {"probes", "FILE", "", setText<&Options::probesFile>},
};

const Option *findOption(StringRef name) {
  const Option *found = find_if(optionTable, [&](const Option &o) { return o.name == name; });
  return found == std::end(optionTable) ? nullptr : found;
}

} // namespace

bool isOption(StringRef setting) {
  const StringRef name = setting.split('=').first;
  // Clang has no option this near to one of slto's that takes a value after "=".
  return findOption(name) ||
         (setting.contains('=') && nearestName(optionTable, name).edit_distance(name) <= 2);
}

Error applyOption(Options &options, StringRef setting, StringRef prefix) {
  const auto [name, value] = setting.split('=');
  const std::string spelling = (prefix + name).str();
  const Option *option = findOption(name);
  if (!option)
    return createStringError("unknown option '" + spelling + "', did you mean '" + prefix +
                             nearestName(optionTable, name) + "'?");
  if (value.empty())
    return createStringError(spelling + " needs a value: " + spelling + "=" + option->valueName);
  if (Error error = option->apply(options, value))
    return createStringError(spelling + ": " + toString(std::move(error)));
  return Error::success();
}

void printOptionHelp(raw_ostream &out, StringRef prefix) {
  for (const Option &option : optionTable)
    if (!option.help.empty())
      out << formatv("  {0}{1}={2}\n      {3}\n", prefix, option.name, option.valueName,
                     option.help);
}

} // namespace slto
