#include "tools/link/Request.h"

#include "tools/common/OwnSetting.h"
#include "tools/link/KeptSymbols.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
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

Error keepListed(Request &request, StringRef path) {
  request.lists.emplace_back(path);
  return readKeepFile(path, request.keptSymbols);
}

constexpr OwnOption ownOptions[] = {
    {"--keep", "SYMBOL,...", "Keep and export these; a library or object exports no others",
     keepAll},
    {"--keep-file", "FILE", "The same for the symbols in FILE, one on each line", keepListed},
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

/// Whether the option can give the linker something to link.
bool mayAddInput(StringRef option) {
  return option == "-" || option == "-Xlinker" || option.starts_with("-l") ||
         option.starts_with("-T") || option.starts_with("-Wl,");
}

class Parser {
public:
  Expected<Request> run(ArrayRef<const char *> words) && {
    rest = words;
    while (!rest.empty())
      if (Error error = parseWord(rest.consume_front()))
        return error;
    // Clang would count the C library as an input, and write an empty shared library.
    if (request.inputs.empty() && !hasOtherInputs)
      return createStringError("no input files; see --help");
    if (isShared && isRelocatable)
      return createStringError("-shared and -r ask for different kinds of output");
    if (isShared || isRelocatable)
      request.kind = isShared ? OutputKind::SharedLibrary : OutputKind::Relocatable;
    if (!request.options.writeJobsFolder.empty() &&
        !(request.irFolder.empty() && request.assemblyFolder.empty()))
      return createStringError("--write-jobs compiles nothing for --emit-ir or --emit-asm to show");
    request.lists.push_back(request.options.tuningFile);
    return std::move(request);
  }

private:
  Error parseWord(StringRef word) {
    if (word == "--") {
      for (const StringRef path : std::exchange(rest, {}))
        addInput(path.starts_with("-") ? "./" + path.str() : path.str());
      return Error::success();
    }
    // Clang would succeed, and write nothing.
    if (is_contained({"-c", "-S", "-E", "-fsyntax-only"}, word))
      return createStringError(word + " would stop before the link; use -r for one object, or "
                                      "--emit-ir or --emit-asm for text");
    hasOtherInputs |= mayAddInput(word);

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
    if (word.starts_with("-"))
      addFlag(word);
    else
      addInput(word);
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
    request.words.insert(request.words.end(), {"-Xlinker", ("--slto-" + setting).str()});
    return applyOption(request.options, setting, prefix);
  }

  /// What is wrong with it is for the linker to say.
  void noteLinkerWord(StringRef word) {
    request.hasVersionScript |=
        is_contained({"-version-script", "--version-script"}, word.split('=').first);
    if (const std::optional<StringRef> setting = ownSetting(word))
      consumeError(applyOption(request.options, *setting, optionPrefix));
  }

  void addPair(StringRef option, StringRef value) {
    if (option == "-target")
      request.triple = value;
    if (option == "-Xlinker")
      noteLinkerWord(value);
    if (option == "-T")
      request.lists.emplace_back(value);
    if (option == "-o")
      request.output = value;
    else
      request.words.insert(request.words.end(), {option.str(), value.str()});
  }

  void addFlag(StringRef word) {
    if (word.consume_front("-o")) {
      request.output = word;
      return;
    }
    isShared |= word == "-shared" || word == "--shared";
    isRelocatable |= word == "-r";
    if (StringRef script = word; script.consume_front("-T"))
      request.lists.emplace_back(script);
    if (StringRef list = word; list.consume_front("-Wl,"))
      for (const StringRef part : split(list, ','))
        noteLinkerWord(part);
    if (is_contained({"-nostdlib", "--no-standard-libraries", "-nodefaultlibs", "-nolibc", "-r"},
                     word))
      request.usesSystemLibraries = false;
    if (StringRef triple = word; triple.consume_front("--target="))
      request.triple = triple;
    request.words.emplace_back(word);
  }

  void addInput(StringRef path) {
    request.inputs.emplace_back(path);
    // The driver is clang++, which would take it for C++.
    if (path.ends_with(".c")) {
      request.words.insert(request.words.end(), {"-xc", path.str(), "-xnone"});
      return;
    }
    if (path.ends_with(".bc") || path.ends_with(".ll") || isPipe(path)) {
      // Clang would compile IR on its own before the linker saw it.
      request.words.emplace_back("-Xlinker");
      request.irInputs.push_back(request.words.size());
    }
    request.words.emplace_back(path);
  }

  ArrayRef<const char *> rest;
  Request request;
  bool isShared = false, isRelocatable = false, hasOtherInputs = false;
};

} // namespace

Expected<Request> parseRequest(ArrayRef<const char *> words) { return Parser().run(words); }

bool isPipe(StringRef path) {
  return sys::fs::get_file_type(path) == sys::fs::file_type::fifo_file;
}

Error checkIsNoInput(const Request &request, StringRef path) {
  if (sys::fs::is_regular_file(path))
    for (const std::string &input : concat<const std::string>(request.inputs, request.lists))
      if (sys::fs::equivalent(input, path))
        return createFileError(input, createStringError("this input would be overwritten"));
  return Error::success();
}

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
