// slto inspect.

#include "tools/commands/Inputs.h"
#include "tools/commands/Invocation.h"
#include "tools/common/InputFiles.h"
#include "tools/inspect/Answers.h"
#include "tools/inspect/FileAnnotations.h"

#include "llvm/BinaryFormat/Magic.h"

using namespace llvm;

namespace slto {
namespace {

using Answers = std::vector<json::Object>;

struct Questions {
  ArrayRef<std::string> symbols, liveness, callers;
  StringRef callee;
};

Expected<Answers> ask(const Record &record, const Questions &questions) {
  std::vector<SymbolId> callees;
  if (!questions.callee.empty())
    if (Error error = findSymbols(record, questions.callee).moveInto(callees))
      return error;
  Answers answers;
  const std::pair<ArrayRef<std::string>, std::function<void(SymbolId)>> kinds[] = {
      {questions.symbols, [&](SymbolId id) { answers.push_back(explainPlacement(record, id)); }},
      {questions.liveness, [&](SymbolId id) { answers.push_back(explainLiveness(record, id)); }},
      {questions.callers,
       [&](SymbolId id) { append_range(answers, explainCalls(record, id, callees)); }}};
  for (const auto &[names, answer] : kinds) {
    for (const std::string &name : names) {
      Expected<std::vector<SymbolId>> found = findSymbols(record, name);
      if (!found)
        return found.takeError();
      for_each(*found, answer);
    }
  }
  if (answers.empty())
    answers.push_back(summarize(record));
  return answers;
}

Error inspect(StringRef path, ArrayRef<std::string> command, const Questions &questions,
              Show show) {
  if (!questions.callee.empty() && questions.callers.empty())
    return createStringError("--callee goes with --why-not-inlined");
  if (path.empty() && command.empty())
    return createStringError(
        "expected a bitcode file, an archive, a record, or -- and a link command");
  file_magic kind = file_magic::unknown;
  if (!command.empty() || identify_magic(path, kind) ||
      !is_contained({file_magic::bitcode, file_magic::archive, file_magic::elf_relocatable},
                    kind)) {
    Expected<Record> record = obtainRecord(path, command);
    Expected<Answers> answers = record ? ask(*record, questions) : record.takeError();
    if (answers)
      for (json::Object &answer : *answers)
        show(std::move(answer));
    return answers.takeError();
  }
  if (kind == file_magic::elf_relocatable)
    return createStringError(path + " is a native object, which has no annotations");
  if (!questions.liveness.empty() || !questions.callers.empty())
    return createStringError(
        "only a link can tell why: give a file from --slto-record, or -- and a link command");
  Expected<std::unique_ptr<MemoryBuffer>> file = readInput(path);
  return file ? describeAnnotations(**file, questions.symbols, show) : file.takeError();
}

} // namespace

Error runInspectCommand(Invocation &invocation) {
  static cl::opt<std::string> path(cl::Positional,
                                   cl::desc("BITCODE | ARCHIVE | RECORD | -- LINK COMMAND..."),
                                   invocation.own());
  static cl::list<std::string> symbols(
      "symbol", cl::value_desc("NAME"), invocation.own(),
      cl::desc("Show its job and strategy in a link, or its annotation in a file"));
  static cl::list<std::string> liveness("why-live", cl::value_desc("NAME"), invocation.own(),
                                        cl::desc("Show a shortest chain of uses from a root"));
  static cl::list<std::string> callers("why-not-inlined", cl::value_desc("CALLER"),
                                       invocation.own(),
                                       cl::desc("Show what became of the function's calls"));
  static cl::opt<std::string> callee("callee", cl::value_desc("NAME"), invocation.own(),
                                     cl::desc("Only of the calls of this function"));
  static cl::opt<bool> wantsJson("json", cl::desc("Print an array of JSON objects"),
                                 invocation.own());
  invocation.parse();

  // An error before the first answer prints no array.
  std::optional<json::OStream> array;
  const auto show = [&](json::Object answer) {
    if (!wantsJson) {
      outs() << *answer.getString("text") << '\n';
      return;
    }
    if (!array)
      array.emplace(outs(), /*IndentSize=*/2).arrayBegin();
    answer.erase("text");
    array->value(std::move(answer));
  };
  Error error = inspect(path, invocation.rest(), {symbols, liveness, callers, callee}, show);
  if (array) {
    array->arrayEnd();
    outs() << '\n';
  }
  return error;
}

} // namespace slto
