#include "tools/inspect/Answers.h"

#include "tools/common/Json.h"
#include "tools/inspect/Counted.h"
#include "tools/inspect/Names.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace slto {
namespace {

using Fate = Record::Fate;

/// What JSON calls a value of an enumeration, and how a sentence ends that gives it as the reason.
struct Wording {
  StringLiteral key, text;
};

constexpr Wording fates[] = {
    {"native", "is not defined in bitcode, or the linker chose a native definition"},
    {"removed", "was removed, as nothing live uses it"},
    {"folded", "was folded into"},
    {"replicated", "is copied into each job that uses it"},
    {"owned", "is in job"}};
constexpr Wording roots[] = {
    {"none", ""},
    {"exported", "is exported to shared libraries"},
    {"redefined", "is redefined by --wrap, --defsym or a script"},
    {"visible", "is visible to native code, a script or the linker's options"},
    {"asm", "is named by assembly"},
    {"library", "is a library function, which generated code may call"},
    {"used", "is marked as used"},
    {"structor", "belongs to a constructor or destructor of the program"}};
constexpr Wording verdicts[] = {
    {"wanted", ""},
    {"no-body", "its body is not in bitcode"},
    {"noinline", "it or the call is marked noinline"},
    {"forbidden", "--slto-disable=imports or an -import- limit forbids it"},
    {"too-costly", "its cost is more than the call is worth"}};
constexpr Wording obstacles[] = {
    {"none", ""},
    {"caller-excluded", "the caller is not optimized: it is optnone, excluded, or linked at -O0"},
    {"callee-excluded", "it is excluded from optimization"},
    {"replaceable", "another definition may replace it"},
    {"uncopyable", "it is in another job, and its asm, block addresses or flags bar a copy"},
    {"other-job", "it is in another job, and not worth a copy"}};

template <size_t N> const Wording &word(const Wording (&table)[N], auto value) {
  return table[static_cast<size_t>(value)];
}

std::string label(const Record &record, SymbolId id) {
  const Record::Symbol &symbol = record.symbols[id];
  // The variants of a constructor or destructor differ only in their mangled names.
  const std::string name = symbol.name.str();
  ItaniumPartialDemangler parts;
  const bool hasVariants = !parts.partialDemangle(name.c_str()) && parts.isCtorOrDtor();
  return demangle(name) + (hasVariants ? " [" + name + "]" : "") +
         (symbol.file == noUnit ? "" : " (" + record.files[symbol.file] + ")");
}

json::Object identify(const Record &record, SymbolId id) {
  const Record::Symbol &symbol = record.symbols[id];
  json::Object result{{"name", asText(symbol.name)}, {"demangled", asText(demangle(symbol.name))}};
  if (symbol.file != noUnit)
    result["file"] = asText(record.files[symbol.file]);
  return result;
}

/// Starts an answer about the symbol, and the sentence that says what became of it.
json::Object describeFate(const Record &record, SymbolId id, std::string &text) {
  const Record::Symbol &symbol = record.symbols[id];
  json::Object answer{{"symbol", identify(record, id)}, {"fate", word(fates, symbol.fate).key}};
  text = label(record, id) + " " + word(fates, symbol.fate).text.str();
  if (symbol.fate == Fate::Folded) {
    answer["folded_into"] = identify(record, symbol.standIn);
    text += " " + label(record, symbol.standIn);
  } else if (symbol.fate == Fate::Owned) {
    answer["job"] = symbol.job;
    text += " " + std::to_string(symbol.job);
  }
  return answer;
}

/// The reason that the plan gives for a call staying one, if it has any.
std::optional<std::pair<StringRef, std::string>> plannedReason(const Record::Call &call) {
  const bool isExcluded = call.obstacle == Record::Obstacle::CallerExcluded;
  if (call.verdict != InliningVerdict::Wanted && !isExcluded) {
    const Wording &why = word(verdicts, call.verdict);
    const std::string figures = formatv(" ({0} against {1})", call.cost, call.worth);
    return std::pair(why.key,
                     why.text.str() + (call.verdict == InliningVerdict::TooCostly ? figures : ""));
  }
  if (call.obstacle == Record::Obstacle::None)
    return std::nullopt;
  return std::pair(word(obstacles, call.obstacle).key, word(obstacles, call.obstacle).text.str());
}

/// All that is known of the calls from one function to another.
struct Calls {
  std::vector<const Record::Call *> planned;
  std::vector<const Record::Attempt *> attempts;
};

json::Object explainCallee(const Record &record, SymbolId caller, SymbolId callee,
                           const Calls &all) {
  const auto &[calls, attempts] = all;
  size_t inlined = 0, offered = 0;
  MapVector<std::string, StringRef, std::map<std::string, unsigned>> reasons;
  for (const Record::Call *call : calls) {
    if (const auto reason = plannedReason(*call))
      reasons[reason->second] = reason->first;
    else
      ++offered;
  }
  // The plan bars a call by marking it noinline, which the inliner then only repeats.
  for (const Record::Attempt *attempt : attempts) {
    inlined += attempt->wasInlined ? 1 : 0;
    if (!attempt->wasInlined && offered > 0 &&
        !StringRef(attempt->remark).contains("noinline call site"))
      reasons["LLVM's inliner declined " + attempt->remark] = "declined";
  }
  // Calls that inlining brought in are among the attempts too.
  inlined = std::min(inlined, calls.size());
  if (inlined == calls.size())
    reasons.clear();
  else if (reasons.empty())
    reasons["the inliner never met it: the call or its caller was optimized away, or the job did "
            "not run"] = "unseen";

  std::string text = formatv("{0} calls {1}: {2} of {3} inlined", label(record, caller),
                             label(record, callee), inlined, calls.size());
  json::Array list;
  for (const auto &[words, key] : reasons) {
    text += "\n  not inlined: " + words;
    list.push_back(json::Object{{"reason", key}, {"text", asText(words)}});
  }
  return json::Object{{"caller", identify(record, caller)},
                      {"callee", identify(record, callee)},
                      {"calls", calls.size()},
                      {"inlined", inlined},
                      {"reasons", std::move(list)},
                      {"text", asText(text)}};
}

} // namespace

Expected<std::vector<SymbolId>> findSymbols(const Record &record, StringRef name) {
  std::vector<SymbolId> found;
  for (const auto [id, symbol] : enumerate(record.symbols))
    if (hasName(symbol.name, name))
      found.push_back(id);
  if (!found.empty())
    return found;

  constexpr size_t mostHints = 5;
  std::string hints;
  size_t count = 0;
  for (const Record::Symbol &symbol : record.symbols)
    if (const std::string readable = demangle(symbol.name);
        count < mostHints && StringRef(readable).contains_insensitive(name))
      hints += (count++ == 0 ? "; similar names are:\n  " : "\n  ") + readable;
  return createStringError("the link's bitcode has no symbol '" + name +
                           "', perhaps because the compiler inlined or removed it" + hints);
}

json::Object summarize(const Record &record) {
  json::Object functions;
  std::string text = formatv("{0}: {1}, {2}", record.output, counted(record.files.size(), "module"),
                             counted(record.jobs.size(), "job"));
  for (const Fate fate : {Fate::Owned, Fate::Replicated, Fate::Folded, Fate::Removed}) {
    const size_t count = count_if(record.symbols, [&](const Record::Symbol &symbol) {
      return symbol.isFunction && symbol.fate == fate;
    });
    functions[word(fates, fate).key] = count;
    text += formatv("\n  functions {0}: {1}", word(fates, fate).key, count);
  }
  return json::Object{{"output", asText(record.output)},
                      {"modules", record.files.size()},
                      {"jobs", record.jobs.size()},
                      {"functions", std::move(functions)},
                      {"text", asText(text)}};
}

json::Object explainLiveness(const Record &record, SymbolId id) {
  std::string text;
  json::Object answer = describeFate(record, id, text);
  answer["live"] = record.symbols[id].isLive;
  if (record.symbols[id].isLive) {
    SetVector<SymbolId> chain;
    for (SymbolId step = id; step != noSymbol && chain.insert(step);)
      step = record.symbols[step].reachedFrom;
    const Wording &root = word(roots, record.symbols[chain.back()].root);
    text =
        label(record, id) + " is live:\n  " + label(record, chain.back()) + " " + root.text.str();
    json::Array steps;
    for (const SymbolId step : reverse(chain)) {
      if (!steps.empty())
        text += "\n  -> " + label(record, step);
      steps.push_back(identify(record, step));
    }
    answer["root"] = root.key;
    answer["chain"] = std::move(steps);
  }
  answer["text"] = asText(text);
  return answer;
}

json::Object explainPlacement(const Record &record, SymbolId id) {
  const Record::Symbol &symbol = record.symbols[id];
  std::string text;
  json::Object answer = describeFate(record, id, text);
  if (symbol.isFunction && symbol.shownJob != noJob) {
    if (symbol.fate == Fate::Replicated) {
      answer["job"] = symbol.shownJob;
      text += ", such as job " + std::to_string(symbol.shownJob);
    }
    answer["strategy"] = nullptr;
    if (symbol.strategy) {
      answer["strategy"] = nameOf(*symbol.strategy);
      text += ", with the strategy '" + nameOf(*symbol.strategy).str() + "'";
    } else {
      text += record.jobs[symbol.shownJob].hasObject
                  ? ", which inlined it everywhere or found it dead"
                  : ", which was not compiled";
    }
  }
  answer["text"] = asText(text);
  return answer;
}

std::vector<json::Object> explainCalls(const Record &record, SymbolId caller,
                                       ArrayRef<SymbolId> callees) {
  const auto isAsked = [&](SymbolId callee) {
    return callees.empty() || any_of(callees, [&](SymbolId id) {
             return id == callee || record.symbols[id].standIn == callee;
           });
  };
  MapVector<SymbolId, Calls> byCallee;
  for (const Record::Call &call : record.symbols[caller].calls)
    if (isAsked(call.callee))
      byCallee[call.callee].planned.push_back(&call);
  for (const Record::Attempt &attempt : record.symbols[caller].attempts)
    if (byCallee.contains(attempt.callee))
      byCallee[attempt.callee].attempts.push_back(&attempt);

  std::vector<json::Object> answers;
  for (const auto &[callee, calls] : byCallee)
    answers.push_back(explainCallee(record, caller, callee, calls));
  if (!answers.empty())
    return answers;

  std::string text;
  answers.push_back(describeFate(record, caller, text));
  if (record.symbols[caller].isLive && record.symbols[caller].fate != Fate::Native)
    text = label(record, caller) + " has no such direct call; the compiler may have inlined it";
  answers.back()["text"] = asText(text);
  return answers;
}

} // namespace slto
