#include "lto/base/TextEncoding.h"

#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

namespace slto {

Expected<std::string> decodeText(MemoryBufferRef file) {
  StringRef text = file.getBuffer();
  const ArrayRef bytes(text.data(), text.size());
  if (!hasUTF16ByteOrderMark(bytes)) {
    text.consume_front("\xEF\xBB\xBF");
    return text.str();
  }
  std::string converted;
  if (!convertUTF16ToUTF8String(bytes, converted))
    return createFileError(file.getBufferIdentifier(), createStringError("invalid UTF-16"));
  return converted;
}

} // namespace slto
