#include "tools/common/NewerClang.h"

#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamReader.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace slto {
namespace {

/// Such as "LLVM22.1.8", or empty. LLVM's own reader withholds it if the format is too new.
std::string readProducer(MemoryBufferRef bitcode) {
  constexpr unsigned magicBytes = 4;
  BitstreamCursor cursor(bitcode.getBuffer().substr(magicBytes));
  const std::optional<BitstreamEntry> block = expectedToOptional(cursor.advance());
  if (!block || block->Kind != BitstreamEntry::SubBlock ||
      block->ID != bitc::IDENTIFICATION_BLOCK_ID || errorToBool(cursor.EnterSubBlock(block->ID)))
    return {};
  const std::optional<BitstreamEntry> record = expectedToOptional(cursor.advance());
  SmallVector<uint64_t> letters;
  if (!record || record->Kind != BitstreamEntry::Record ||
      errorToBool(cursor.readRecord(record->ID, letters).takeError()))
    return {};
  return {letters.begin(), letters.end()};
}

/// The major version that the text starts with, if it is later than slto's.
std::optional<unsigned> laterMajor(StringRef version) {
  unsigned major = 0;
  if (version.consumeInteger(10, major) || major <= LLVM_VERSION_MAJOR)
    return std::nullopt;
  return major;
}

std::string pairings(unsigned major) {
  return formatv("use clang {0} or older with this slto, or link with an slto or lld built on "
                 "LLVM {1}",
                 LLVM_VERSION_MAJOR, major);
}

Error refuse(const Twine &what, unsigned major) {
  return createStringError(what + ", but slto reads up to LLVM " + Twine(LLVM_VERSION_MAJOR) +
                           ": " + pairings(major));
}

} // namespace

Error checkProducer(MemoryBufferRef bitcode) {
  const std::string producer = readProducer(bitcode);
  StringRef version = producer;
  const std::optional<unsigned> major =
      version.consume_front("LLVM") ? laterMajor(version) : std::nullopt;
  return major ? refuse("bitcode from " + producer, *major) : Error::success();
}

Error checkTextProducer(StringRef text) {
  // The last mention is in the metadata, which follows the program's own strings.
  const auto [before, version] = text.rsplit("clang version ");
  const std::optional<unsigned> major = laterMajor(version);
  if (!major || !before.rsplit('\n').second.starts_with("!"))
    return Error::success();
  return refuse("IR from clang " + Twine(*major), *major);
}

void noteNewerDriver(ArrayRef<const char *> arguments) {
  // The gold plugin, which lld never loads, and the run-time libraries.
  const Regex clangsFile(R"(llvm[-/]?([0-9]+)[^ ]*/LLVMgold\.so$|/clang/([0-9]+)/lib/)");
  for (const StringRef argument : arguments) {
    SmallVector<StringRef> groups;
    if (!clangsFile.match(argument, &groups))
      continue;
    if (const std::optional<unsigned> major = laterMajor(groups[groups[1].empty() ? 2 : 1])) {
      WithColor::note(errs(), sys::path::filename(arguments.front()))
          << "clang " << *major << " started this link, and may pass options that LLVM "
          << LLVM_VERSION_MAJOR << " lacks: " << pairings(*major) << '\n';
      return;
    }
  }
}

} // namespace slto
