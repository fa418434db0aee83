#include "annotate/BodyExtents.h"

#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamReader.h"

using namespace llvm;

namespace slto::annotate {

Expected<std::vector<Extent>> findBodyExtents(StringRef module) {
  BitstreamCursor cursor(module);
  std::vector<Extent> extents;
  while (true) {
    BitstreamEntry entry{};
    if (Error error = cursor.advance().moveInto(entry))
      return error;
    if (entry.Kind == BitstreamEntry::EndBlock)
      return extents;
    if (entry.Kind == BitstreamEntry::Error)
      return createStringError("malformed module block");

    if (entry.Kind == BitstreamEntry::Record) {
      if (Error error = cursor.skipRecord(entry.ID).takeError())
        return error;
    } else if (entry.ID == bitc::MODULE_BLOCK_ID) {
      if (Error error = cursor.EnterSubBlock(entry.ID))
        return error;
    } else {
      const auto start = static_cast<uint32_t>(cursor.getCurrentByteNo());
      if (Error error = cursor.SkipBlock())
        return error;
      if (entry.ID == bitc::FUNCTION_BLOCK_ID)
        extents.push_back({start, static_cast<uint32_t>(cursor.getCurrentByteNo()) - start});
    }
  }
}

} // namespace slto::annotate
