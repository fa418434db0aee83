"""Features with x86-64 assembly, which names symbols where no analysis can see."""


def asm_operands(s):
    s.variable("u32 $cell", "$K")
    s.function("u32 $add(u32 a)",
               '__asm__("addl %1, %0; roll $ 3, %1" : "+m"($cell), "+r"(a) : : "cc"); return a;')
    s.function("u32 $is_odd(u32 a)",
               '__asm__ goto("testl $ 1, %0; jnz %l1" : : "r"(a) : "cc" : yes);'
               " return 0; yes: return $K;")
    s.run("SHOW($add(x)); SHOW($cell); SHOW($is_odd(x)); SHOW($is_odd(x + 1));")


def asm_names_static(s):
    home = s.file()
    s.emit('ATTR(used) static u32 $cell __asm__("$cell") = $K;', home)
    s.function("void $add(u32 a)",
               '__asm__ volatile("addl %0, $cell(%%rip)" : : "r"(a) : "memory", "cc");', home)
    s.function("u32 $get(void)", "return $cell;", home)
    s.run("SHOW($get()); $add(x); SHOW($get());")


def file_scope_asm(s):
    """Only the assembly calls the C function, with arguments of its own."""
    home = s.file()
    s.declare("u32 $entry(u32);")
    if s.chance(0.5):
        s.emit('static u32 $target(u32, u32) __asm__("$target");\n'
               "ATTR(used) static u32 $target(u32 unused, u32 a) { return $E(a); }", home)
    else:
        s.function("u32 $target(u32 unused, u32 a)", "return $E(a);", attributes="ATTR(used)")
    s.emit(r'__asm__(".pushsection .text; .globl $entry; .type $entry, @function\n"'
           r' "$entry: leal 5(%rdi), %esi; jmp $target@PLT; .popsection");', home)
    s.run("SHOW($target(0, 1));", home)
    s.run("SHOW($entry(x));")


def naked_function(s):
    """The arguments look unused."""
    s.function("u32 $subtract(u32 a, u32 b)", '__asm__("movl %edi, %eax; subl %esi, %eax; ret");',
               attributes="ATTR(naked)")
    s.run("SHOW($subtract(x, $K));")


FEATURES = [asm_operands, asm_names_static, file_scope_asm, naked_function]
