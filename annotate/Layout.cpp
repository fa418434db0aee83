#include "annotate/Layout.h"

#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamReader.h"

using namespace llvm;

namespace slto::annotate {

Expected<Layout> findLayout(const BitcodeModule &module) {
  BitstreamCursor cursor(module.getBuffer());
  Layout layout;
  SmallVector<uint64_t, 32> record;
  while (true) {
    BitstreamEntry entry{};
    if (Error error = cursor.advance().moveInto(entry))
      return error;
    if (entry.Kind == BitstreamEntry::EndBlock)
      return layout;
    if (entry.Kind == BitstreamEntry::Error)
      return createStringError("malformed module block");

    if (entry.Kind == BitstreamEntry::Record) {
      unsigned code = 0;
      record.clear();
      if (Error error = cursor.readRecord(entry.ID, record).moveInto(code))
        return error;
      if (record.size() >= 2 &&
          is_contained({bitc::MODULE_CODE_GLOBALVAR, bitc::MODULE_CODE_FUNCTION,
                        bitc::MODULE_CODE_ALIAS, bitc::MODULE_CODE_IFUNC},
                       static_cast<int>(code)))
        layout.names.insert(module.getStrtab().substr(record[0], record[1]));
    } else if (entry.ID == bitc::MODULE_BLOCK_ID) {
      if (Error error = cursor.EnterSubBlock(entry.ID))
        return error;
    } else {
      const uint64_t start = cursor.getCurrentByteNo();
      if (Error error = cursor.SkipBlock())
        return error;
      if (entry.ID == bitc::FUNCTION_BLOCK_ID)
        layout.bodyBytes.push_back(cursor.getCurrentByteNo() - start);
    }
  }
}

} // namespace slto::annotate
