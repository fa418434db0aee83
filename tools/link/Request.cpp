#include "tools/link/Request.h"

#include "lto/Options.h"
#include "tools/link/KeptSymbols.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace slto::link {
namespace {

struct OwnOption {
  StringLiteral name, valueName, help;
  Error (*apply)(Request &, StringRef value);
};

template <std::string Request::*Member> Error setText(Request &request, StringRef value) {
  request.*Member = value;
  return Error::success();
}

Error keepAll(Request &request, StringRef names) {
  for (const StringRef name : split(names, ','))
    if (Error error = keepSymbol(name.trim(), request.keptSymbols))
      return error;
  return Error::success();
}

constexpr OwnOption ownOptions[] = {
    {"--keep", "SYMBOL,...", "Keep and export these; a library or object exports no others",
     keepAll},
    {"--keep-file", "FILE", "The same for the symbols in FILE, one on each line",
     [](Request &r, StringRef path) { return readKeepFile(path, r.keptSymbols); }},
    {"--emit-ir", "DIR", "Also write each partition's optimized IR to DIR",
     setText<&Request::irFolder>},
    {"--emit-asm", "DIR", "Also write each partition's assembly to DIR",
     setText<&Request::assemblyFolder>},
    {"--output", "FILE", "The same as -o FILE", setText<&Request::output>}};

/// Clang's options for linking whose value, the next word, must not be taken for an input.
bool takesNextWord(StringRef word) {
  return is_contained({"-o", "-l", "-L", "-Xlinker", "-T", "-u", "-e", "-z", "-B", "-rpath",
                       "-target", "--sysroot", "-mllvm"},
                      word);
}

class Parser {
public:
  Expected<Request> run(ArrayRef<const char *> words) && {
    rest = words;
    while (!rest.empty())
      if (Error error = parseWord(rest.consume_front()))
        return error;
    if (isShared && isRelocatable)
      return createStringError("-shared and -r ask for different kinds of output");
    if (isShared || isRelocatable)
      request.kind = isShared ? OutputKind::SharedLibrary : OutputKind::Relocatable;
    request.hasVersionScript =
        any_of(request.words, [](StringRef word) { return word.contains("-version-script"); });
    return std::move(request);
  }

private:
  Error parseWord(StringRef word) {
    const auto [name, joined] = word.split('=');
    for (const OwnOption &option : ownOptions)
      if (name == option.name)
        return applyOwn(option, name == word && !rest.empty() ? rest.consume_front() : joined);

    if (takesNextWord(word)) {
      if (rest.empty())
        return createStringError(word + " needs a value");
      addPair(word, rest.consume_front());
      return Error::success();
    }

    StringRef setting = word;
    if (setting.consume_front("--slto-"))
      return forwardSetting(setting, "--slto-");
    if (setting.consume_front("--") && isOption(setting))
      return forwardSetting(setting, "--");
    addSingle(word);
    return Error::success();
  }

  Error applyOwn(const OwnOption &option, StringRef value) {
    if (value.empty())
      return createStringError(
          formatv("{0} needs a value: {0}={1}", option.name, option.valueName));
    if (Error error = option.apply(request, value))
      return createStringError(option.name + ": " + toString(std::move(error)));
    return Error::success();
  }

  Error forwardSetting(StringRef setting, StringRef prefix) {
    addPair("-Xlinker", ("--slto-" + setting).str());
    return applyOption(checked, setting, prefix);
  }

  void addPair(StringRef option, StringRef value) {
    if (option == "-target")
      request.triple = value;
    if (option == "-o")
      request.output = value;
    else
      request.words.insert(request.words.end(), {option.str(), value.str()});
  }

  void addSingle(StringRef word) {
    if (word.consume_front("-o")) {
      request.output = word;
      return;
    }
    isShared |= word == "-shared" || word == "--shared";
    isRelocatable |= word == "-r";
    if (is_contained({"-nostdlib", "--no-standard-libraries", "-nodefaultlibs", "-nolibc", "-r"},
                     word))
      request.usesSystemLibraries = false;
    if (StringRef triple = word; triple.consume_front("--target="))
      request.triple = triple;

    // Clang would compile IR on its own before the linker saw it.
    if (!word.starts_with("-") && (word.ends_with(".bc") || word.ends_with(".ll"))) {
      request.words.emplace_back("-Xlinker");
      if (word.ends_with(".ll"))
        request.textualInputs.push_back(request.words.size());
    }
    request.words.emplace_back(word);
  }

  ArrayRef<const char *> rest;
  Request request;
  Options checked;
  bool isShared = false, isRelocatable = false;
};

} // namespace

Expected<Request> parseRequest(ArrayRef<const char *> words) { return Parser().run(words); }

void printHelp(raw_ostream &out) {
  out << "Usage: slto-link [OPTION...] FILE... -o OUTPUT\n\n"
         "Links .bc and .ll files, objects and archives with slto, into an executable, a shared\n"
         "library (-shared) or one object (-r). Options that are not listed here go to clang's\n"
         "driver: -l, -L, -static, -O2, -Wl,... and so on. @FILE reads more from FILE.\n\n";
  for (const OwnOption &option : ownOptions)
    out << formatv("  {0}={1}\n      {2}\n", option.name, option.valueName, option.help);
  printOptionHelp(out, "--");
}

} // namespace slto::link
