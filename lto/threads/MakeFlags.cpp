#include "lto/threads/MakeFlags.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/StringSaver.h"

#include <fcntl.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace slto {
namespace {

/// What follows one of the prefixes, or nothing. The last one counts, and variables follow "--".
std::string findValue(StringRef makeFlags, ArrayRef<StringRef> prefixes) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  SmallVector<const char *> words;
  cl::TokenizeGNUCommandLine(makeFlags, saver, words);
  StringRef value;
  for (StringRef word : words) {
    if (word == "--")
      break;
    if (any_of(prefixes, [&](StringRef prefix) { return word.consume_front(prefix); }))
      value = word;
  }
  return value.str();
}

std::optional<int> openPipe(const std::string &path) {
  if (fs::get_file_type(path) != fs::file_type::fifo_file)
    return std::nullopt;
  const int descriptor = ::open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
  return descriptor < 0 ? std::nullopt : std::optional(descriptor);
}

/// The numbers may have been reused, so they count only as the two ends of one pipe.
std::optional<int> openPipeOf(StringRef process, unsigned readEnd, unsigned writeEnd) {
  const auto pathOf = [&](unsigned end) {
    return ("/proc/" + process + "/fd/" + Twine(end)).str();
  };
  // The link's own permissions tell how the descriptor was opened.
  const auto allows = [&](unsigned end, fs::perms access) {
    fs::file_status link;
    return !fs::status(pathOf(end), link, /*follow=*/false) && (link.permissions() & access) != 0;
  };
  if (!allows(readEnd, fs::owner_read) || !allows(writeEnd, fs::owner_write) ||
      !fs::equivalent(pathOf(readEnd), pathOf(writeEnd)))
    return std::nullopt;
  return openPipe(pathOf(readEnd));
}

/// The id of the nearest make among the process's ancestors.
std::optional<std::string> findMake() {
  std::string process = "self";
  while (const auto file = MemoryBuffer::getFileAsStream("/proc/" + process + "/stat")) {
    // "ID (NAME) STATE PARENT ...". The first process has the parent 0, which has no folder.
    const auto [name, rest] = (*file)->getBuffer().split('(').second.rsplit(") ");
    if (name == "make" || name == "gmake")
      return process;
    process = rest.split(' ').second.split(' ').first;
    if (process.empty())
      break;
  }
  return std::nullopt;
}

} // namespace

std::optional<int> openJobserver(StringRef makeFlags) {
  // "fifo:PATH" or "READ,WRITE".
  const std::string address = findValue(makeFlags, {"--jobserver-auth=", "--jobserver-fds="});
  if (StringRef path = address; path.consume_front("fifo:"))
    return openPipe(path.str());

  const auto [first, second] = StringRef(address).split(',');
  unsigned readEnd = 0, writeEnd = 0;
  if (first.getAsInteger(10, readEnd) || second.getAsInteger(10, writeEnd))
    return std::nullopt;
  if (const std::optional<int> inherited = openPipeOf("self", readEnd, writeEnd))
    return inherited;
  // Make 4.3 closes the pipe for a recipe without "+", and few link recipes have one.
  const std::optional<std::string> make = findMake();
  return make ? openPipeOf(*make, readEnd, writeEnd) : std::nullopt;
}

bool allowsOneJob(StringRef makeFlags) { return findValue(makeFlags, {"-j"}) == "1"; }

} // namespace slto
