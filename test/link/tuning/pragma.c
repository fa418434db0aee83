// A hint does not overrule the programmer's pragma.
//
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: printf 'slto-tuning: 1\nfunctions:\n- name: bump\n' > hint.yaml
// RUN: echo '  passes: [interleave-by-4, vectorize-by-8, loop-vectorize]' >> hint.yaml
// DEFINE: %{ir} = %link bump.o -shared -Wl,--slto-tuning=hint.yaml,--lto-emit-llvm -o out.bc \
// DEFINE:   && llvm-dis out.bc -o out.ll
// RUN: %cc -fPIC %s -o bump.o && %{ir} && grep 'x i32>' out.ll
// RUN: %cc -fPIC -DHELD %s -o bump.o && %{ir} && not grep 'x i32>' out.ll

void bump(int *values, int count) {
#ifdef HELD
#pragma clang loop vectorize(disable)
#endif
  for (int i = 0; i < count; i++)
    values[i] += 3;
}
