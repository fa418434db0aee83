// How a Relinker gets the user's link.

#include "tune/Relinker.h"

#include "lto/tuning/OpenMp.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace slto::tune {

/// lld writes an argument to a line. It puts a value in quotes if it has a space, and escapes
/// nothing.
static void splitResponseLine(StringRef line, StringSaver &saver,
                              SmallVectorImpl<const char *> &words) {
  if (line.starts_with("--slto-")) {
    cl::TokenizeGNUCommandLine(line, saver, words);
    return;
  }
  auto [option, value] = line.split('"');
  if (!value.contains(' ') || !value.consume_back("\""))
    std::tie(option, value) =
        std::pair(line.take_front(line.find(' ') + 1), line.substr(line.find(' ') + 1));
  if (option.consume_back(" "))
    words.push_back(saver.save(std::exchange(option, "")).begin());
  words.push_back(saver.save(option + value).begin());
}

/// Gives the archive.
Expected<std::string> Relinker::runCommand() {
  Expected<std::string> captures = folder.renew("captures");
  if (!captures)
    return captures.takeError();
  setenv(captureVariable, captures->c_str(), /*replace=*/1);
  Expected<Children::Exit> exit = children.run({request.linkCommand});
  unsetenv(captureVariable);
  if (!exit)
    return exit.takeError();
  if (!exit->problem.empty())
    return createStringError("the link command failed: " + exit->problem);

  std::string archive;
  std::vector<std::string> outputs;
  for (const std::string &path : listFolder(*captures)) {
    if (StringRef(path).ends_with(".tar"))
      archive = path;
    else
      outputs.push_back(contentsOf(path));
  }
  if (outputs.empty())
    return createStringError("the link command did not run ld.slto. Have it name that linker, and "
                             "remove the program if the command finds it up to date");
  if (outputs.size() > 1)
    return createStringError("the link command must make one link, and made " +
                             join(outputs, ", "));
  output = outputs.front();
  return archive;
}

Error Relinker::unpack(StringRef archive) {
  Expected<std::string> home = folder.renew("link");
  if (!home)
    return home.takeError();
  const std::string log = folder.path("tar.log");
  Expected<Children::Exit> exit = children.run(
      {{"tar", "--force-local", "--no-unquote", "-xf", archive.str(), "-C", *home}, "", log});
  if (!exit)
    return exit.takeError();
  const std::vector<std::string> tops = listFolder(*home);
  if (!exit->problem.empty() || tops.size() != 1 || !sys::fs::exists(tops[0] + "/response.txt"))
    return createStringError(archive + " is not an archive from --reproduce" + excerptOf(log));
  root = tops[0];
  return Error::success();
}

Error Relinker::capture() {
  Expected<std::string> archive = request.archive.empty() ? runCommand() : request.archive;
  if (!archive)
    return archive.takeError();
  if (Error error = unpack(*archive))
    return error;

  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  SmallVector<const char *> words;
  const std::string response = contentsOf(root + "/response.txt");
  for (const StringRef line : split(StringRef(response).rtrim('\n'), '\n'))
    splitResponseLine(line, saver, words);
  // lld writes the first itself. It does not rewrite paths to suit a second.
  if (count_if(words, [](StringRef word) { return word == "--chroot" || word == "-chroot"; }) > 1)
    return createStringError("a link with --chroot cannot be replayed. If it comes from an archive "
                             "of --reproduce, give that archive in place of the link command");
  hasOpenMp = namesOpenMp(words);

  std::string replay, named = "a.out";
  raw_string_ostream out(replay);
  StringRef previous;
  for (StringRef word : words) {
    // lld makes a run path relative, as it does the inputs', but this one is for the loader.
    if (previous.ltrim('-') == "rpath" && !word.starts_with('/') && sys::fs::exists("/" + word))
      word = saver.save("/" + word);
    if (previous == "-o")
      named = word;
    if (StringRef value = word; value.consume_front("--slto-tuning="))
      tuningFile = (root + "/" + value).str();
    sys::printArg(out << '\n', word, /*Quote=*/true);
    previous = word;
  }
  if (!sys::fs::is_regular_file(tuningFile))
    tuningFile.clear();
  if (output.empty())
    output = named;
  return saveText(root + "/replay.txt", replay);
}

} // namespace slto::tune
