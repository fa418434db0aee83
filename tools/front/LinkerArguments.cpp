#include "tools/front/LinkerArguments.h"

#include "tools/common/OwnSetting.h"
#include "tools/common/Siblings.h"
#include "tools/front/Observer.h"
#include "tune/Relinker.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace lld::elf {
/// lld's own table, so that every spelling is read as lld reads it. Its header is not installed.
class ELFOptTable : public opt::GenericOptTable {
public:
  ELFOptTable();
};
} // namespace lld::elf

namespace slto {
namespace {

class Parser {
public:
  explicit Parser(StringSaver &saver) : saver(saver) {}

  Expected<LinkerArguments> run(ArrayRef<const char *> argv) && {
    result.forLld.push_back(argv.consume_front());
    result.settings.outputFile = "a.out";
    // rustc names the flavour, as it does for a plain `lld`.
    if (argv.size() >= 2 && StringRef(argv[0]) == "-flavor") {
      if (StringRef(argv[1]) != "gnu" && StringRef(argv[1]) != "ld.lld")
        return createStringError(Twine("slto links ELF only, not -flavor ") + argv[1]);
      argv = argv.drop_front(2);
    }

    const SmallVector<const char *> words = expand(argv);
    BitVector isOurs(words.size());
    for (const opt::Arg *argument : parse(words)) {
      if (const std::optional<StringRef> setting = ownSetting(words[argument->getIndex()])) {
        isOurs.set(argument->getIndex());
        result.ownSettings.push_back(*setting);
        if (Error error = applyOption(result.settings.options, *setting, optionPrefix))
          return error;
      } else if (noteDistribution(*argument)) {
        // lld would start its own distributed backend.
        isOurs.set(argument->getIndex());
        if (argument->getSpelling() == words[argument->getIndex()] &&
            !argument->getSpelling().ends_with('='))
          isOurs.set(argument->getIndex() + 1);
      } else {
        note(*argument);
      }
    }

    chooseRemoteCommand();
    observeLink(result.settings);
    result.settings.budget = std::make_unique<memmgr::Budget>(result.settings.options.memory);

    // Clang passes its gold plugin to a linker that it does not know for lld, and leaves fat
    // objects to the plugin. This comes first, so that --no-fat-lto-objects still wins.
    if (hasGoldPlugin)
      result.forLld.push_back("--fat-lto-objects");
    if (isOurs.none())
      append_range(result.forLld, argv);
    else
      for (const auto [index, word] : enumerate(words))
        if (!isOurs[index])
          result.forLld.push_back(word);
    if (Error error = captureForTuning())
      return error;
    return std::move(result);
  }

private:
  Error captureForTuning() {
    const std::optional<std::string> folder = sys::Process::GetEnv(tune::captureVariable);
    if (!folder)
      return Error::success();
    const std::string stem = *folder + "/" + std::to_string(sys::Process::getProcessId());
    result.forLld.push_back(saver.save("--reproduce=" + stem + ".tar").data());
    SmallString<128> output(result.settings.outputFile);
    std::ignore = sys::fs::make_absolute(output);
    return tune::saveText(stem + ".output", output);
  }

  opt::InputArgList parse(ArrayRef<const char *> words) const {
    // lld reports a missing value itself.
    unsigned missingIndex = 0, missingCount = 0;
    return table.ParseArgs(words, missingIndex, missingCount);
  }

  /// Expands response files and joins "--plugin-opt X", both as lld does.
  SmallVector<const char *> expand(ArrayRef<const char *> argv) {
    cl::TokenizerCallback tokenize = cl::TokenizeGNUCommandLine;
    for (const opt::Arg *argument : parse(argv))
      if (argument->getOption().getName().rtrim('=') == "rsp-quoting")
        tokenize = StringRef(argument->getValue()) == "windows" ? cl::TokenizeWindowsCommandLine
                                                                : cl::TokenizeGNUCommandLine;
    SmallVector<const char *> expanded(argv);
    // lld meets the same problem, and reports it.
    consumeError(
        cl::ExpansionContext(saver.getAllocator(), tokenize).expandResponseFiles(expanded));

    SmallVector<const char *> words;
    for (ArrayRef<const char *> rest = expanded; !rest.empty();) {
      const StringRef word = rest.consume_front();
      const bool takesNext = (word == "-plugin-opt" || word == "--plugin-opt") && !rest.empty();
      words.push_back(takesNext ? saver.save(word + "=" + rest.consume_front()).data()
                                : word.data());
    }
    return words;
  }

  static StringRef nameOf(const opt::Arg &argument) {
    return argument.getOption().getUnaliasedOption().getName().rtrim('=');
  }

  bool noteDistribution(const opt::Arg &argument) {
    Distribution &distribution = result.settings.distribution;
    const StringRef name = nameOf(argument);
    if (name == "thinlto-distributor")
      distribution.distributor = argument.getValue();
    else if (name == "thinlto-distributor-arg")
      distribution.arguments.emplace_back(argument.getValue());
    else if (name == "thinlto-remote-compiler")
      remoteCompiler = argument.getValue();
    else if (name == "thinlto-remote-compiler-prepend-arg")
      remotePrefix.emplace_back(argument.getValue());
    else if (name == "thinlto-remote-compiler-arg")
      remoteArguments.emplace_back(argument.getValue());
    else
      return false;
    return true;
  }

  /// Clang always names itself, or the `llvm` program followed by "clang", which means no choice.
  void chooseRemoteCommand() {
    const auto isClang = [](StringRef path) { return sys::path::filename(path).contains("clang"); };
    std::vector<std::string> &command = result.settings.distribution.command;
    if (remoteCompiler.empty() || isClang(remoteCompiler) ||
        (!remotePrefix.empty() && isClang(remotePrefix.front()))) {
      command = {besideProgram("slto"), "job"};
      if (!remoteArguments.empty())
        result.warnings.emplace_back(
            "slto: --thinlto-remote-compiler-arg is ignored, as `slto job` "
            "takes the place of clang");
      return;
    }
    command = {remoteCompiler.str()};
    append_range(command, remotePrefix);
    command.emplace_back("job");
    append_range(command, remoteArguments);
  }

  void note(const opt::Arg &argument) {
    Settings &settings = result.settings;
    const StringRef name = nameOf(argument);
    const StringRef value = argument.getNumValues() > 0 ? argument.getValue() : "";
    uint32_t number = 0;
    if (name == "o")
      settings.outputFile = value;
    else if (name == "help")
      result.wantsHelp = true;
    else if (name == "chroot")
      result.changesRoot = true;
    else if (name == "relocatable")
      settings.relocatable = true;
    else if (name == "lto-emit-llvm")
      settings.emitsBitcode = true;
    else if (name == "save-temps")
      settings.savesTemps = true;
    else if (name == "thinlto-cache-dir")
      settings.cacheFolder = value;
    else if (name.starts_with("icf="))
      settings.foldsDespiteDebugInfo = name != "icf=none";
    else if (name == "lto-partitions" && !value.getAsInteger(10, number) && number > 0)
      settings.options.partitions = number;
    else if (name == "plugin")
      hasGoldPlugin |= sys::path::stem(value) == "LLVMgold";
    else if (is_contained({"thinlto-index-only", "thinlto-emit-index-files",
                           "thinlto-emit-imports-files", "thinlto-single-module"},
                          name) &&
             result.stockBackendOption.empty())
      result.stockBackendOption = ("--" + name).str();
  }

  StringSaver &saver;
  const lld::elf::ELFOptTable table;
  LinkerArguments result;
  bool hasGoldPlugin = false;
  StringRef remoteCompiler;
  std::vector<std::string> remotePrefix, remoteArguments;
};

} // namespace

Expected<LinkerArguments> parseLinkerArguments(ArrayRef<const char *> argv, StringSaver &saver) {
  return Parser(saver).run(argv);
}

} // namespace slto
