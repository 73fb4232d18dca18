; What clang does not write: values without names, odd names, an alias into a variable, a comdat
; with internal members, a block's address in another function, and data before a function.
$group = comdat any

@0 = private constant [8 x i8] c"unnamed\00"
@1 = internal global i64 5
@"odd name, \22quoted\22" = internal global i64 30
@"\01verbatim" = internal global i64 400
@pair = internal global [2 x i64] [i64 1, i64 2]
@second = internal alias i64, getelementptr (i64, ptr @pair, i64 1)
@group = linkonce_odr global i64 0, comdat
@member = internal global i64 60, comdat($group)
@distance = internal constant i32 trunc (i64 sub (i64 ptrtoint (ptr @y_far to i64), i64 ptrtoint (ptr @distance to i64)) to i32)
@alias.label = private constant [6 x i8] c"alias\00"
@group.label = private constant [6 x i8] c"group\00"
@block.label = private constant [6 x i8] c"block\00"
@relative.label = private constant [9 x i8] c"relative\00"
@prefix.label = private constant [7 x i8] c"prefix\00"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @t_start_group, ptr @group }]
@llvm.compiler.used = appending global [1 x ptr] [ptr @"\01verbatim"], section "llvm.metadata"

declare void @say(ptr, i64)

define private fastcc i64 @2(ptr %cell) noinline {
  %old = load volatile i64, ptr %cell
  %new = add i64 %old, 1
  store volatile i64 %new, ptr %cell
  ret i64 %new
}

define internal void @a_raise() noinline {
  call fastcc i64 @2(ptr @1)
  call fastcc i64 @2(ptr @"odd name, \22quoted\22")
  call fastcc i64 @2(ptr @"\01verbatim")
  call fastcc i64 @2(ptr @second)
  ret void
}

define internal i64 @z_raise() noinline {
  %a = call fastcc i64 @2(ptr @1)
  %b = call fastcc i64 @2(ptr @"odd name, \22quoted\22")
  %c = call fastcc i64 @2(ptr @"\01verbatim")
  %ab = add i64 %a, %b
  %sum = add i64 %ab, %c
  ret i64 %sum
}

define internal void @t_start_group() noinline comdat($group) {
  %value = call fastcc i64 @2(ptr @member)
  store i64 %value, ptr @group
  ret void
}

define ptr @b_choose(i1 %which) noinline {
  %block = select i1 %which, ptr blockaddress(@x_jump, %yes), ptr blockaddress(@x_jump, %no)
  ret ptr %block
}

define i64 @x_jump(ptr %block) noinline {
  indirectbr ptr %block, [label %yes, label %no]
yes:
  ret i64 8
no:
  ret i64 9
}

define internal i64 @y_far() noinline prefix i64 77 {
  ret i64 12
}

define i32 @main() {
  call void @a_raise()
  %sum = call i64 @z_raise()
  call void @say(ptr @0, i64 %sum)
  %second = load volatile i64, ptr getelementptr (i64, ptr @pair, i64 1)
  call void @say(ptr @alias.label, i64 %second)
  %group = load i64, ptr @group
  call void @say(ptr @group.label, i64 %group)
  %block = call ptr @b_choose(i1 true)
  %landed = call i64 @x_jump(ptr %block)
  call void @say(ptr @block.label, i64 %landed)
  %distance = load volatile i32, ptr @distance
  %far = getelementptr i8, ptr @distance, i32 %distance
  %returned = call i64 %far()
  call void @say(ptr @relative.label, i64 %returned)
  %prefix = load volatile i64, ptr getelementptr (i64, ptr @y_far, i64 -1)
  call void @say(ptr @prefix.label, i64 %prefix)
  ret i32 0
}
