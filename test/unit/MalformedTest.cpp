// Values that have the right checksum and decode, but that no writer makes.

#include "annotate/Validate.h"
#include "lto/record/Record.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"

#include <gtest/gtest.h>

using namespace llvm;
using namespace slto;

namespace {

bool isReadBack(const Record &record) {
  SmallString<128> path;
  EXPECT_FALSE(sys::fs::createTemporaryFile("slto", "record", path));
  const FileRemover remover(path);
  cantFail(writeRecord(path, record));
  return !errorToBool(readRecord(**MemoryBuffer::getFile(path)).takeError());
}

TEST(Malformed, ComdatBeyondTheGlobals) {
  annotate::ModuleAnnotation module;
  module.globals.emplace_back().comdat = 1;
  EXPECT_TRUE(annotate::isWellFormed(module));
  module.globals.front().comdat = UINT32_MAX;
  EXPECT_FALSE(annotate::isWellFormed(module));
}

TEST(Malformed, UnknownFlagBehavior) {
  annotate::ModuleAnnotation module;
  module.flags.push_back({"PIC Level", "2", Module::Min});
  EXPECT_TRUE(annotate::isWellFormed(module));
  for (const int number : {0, Module::ModFlagBehaviorLastVal + 1}) {
    module.flags.front().behavior = static_cast<Module::ModFlagBehavior>(number);
    EXPECT_FALSE(annotate::isWellFormed(module));
  }
}

TEST(Malformed, StandInBeyondTheSymbols) {
  Record record;
  Record::Symbol &symbol = record.symbols.emplace_back();
  EXPECT_TRUE(isReadBack(record));
  symbol.standIn = 0;
  EXPECT_TRUE(isReadBack(record));
  symbol.standIn = 1;
  EXPECT_FALSE(isReadBack(record));
}

} // namespace
