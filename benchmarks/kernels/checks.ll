; Loops in the shapes that swiftc emits, written by hand. The input is small positive numbers.

@total = internal global i64 0

; for i in 0..<n { out[i] = (a * b) ^ input[i] }
define void @invariant_overflow_check(ptr noalias %in, ptr noalias %out, i64 %n) nounwind {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %a = load i64, ptr %in
  %second = getelementptr inbounds i64, ptr %in, i64 1
  %b = load i64, ptr %second
  %pair = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %a, i64 %b)
  %overflow = extractvalue { i64, i1 } %pair, 1
  br i1 %overflow, label %fail, label %body
body:
  %product = extractvalue { i64, i1 } %pair, 0
  %from = getelementptr inbounds i64, ptr %in, i64 %i
  %x = load i64, ptr %from
  %y = xor i64 %x, %product
  %to = getelementptr inbounds i64, ptr %out, i64 %i
  store i64 %y, ptr %to
  %next = add nuw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
fail:
  call void asm sideeffect "", "n"(i32 0)
  call void @llvm.trap()
  unreachable
}

; for i in 0..<n { precondition(array.count > 0); out[i] = input[i] }
define void @array_count_check(ptr %in, ptr %out, i64 %n) nounwind {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %count = call i64 @count(ptr %in)
  %empty = icmp eq i64 %count, 0
  br i1 %empty, label %fail, label %body
body:
  %from = getelementptr inbounds i64, ptr %in, i64 %i
  %x = load i64, ptr %from
  %to = getelementptr inbounds i64, ptr %out, i64 %i
  store i64 %x, ptr %to
  %next = add nuw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
fail:
  call void asm sideeffect "", "n"(i32 0)
  call void @llvm.trap()
  unreachable
}

define internal i64 @count(ptr %buffer) noinline nounwind "irforge.semantics"="array.get_count" "irforge.immutable" {
  %field = getelementptr inbounds i8, ptr %buffer, i64 16
  %count = load i64, ptr %field
  ret i64 %count
}

; total = 0; for x in input { total += x }; out[0] = total
define void @sum_into_global(ptr noalias %in, ptr noalias %out, i64 %n) nounwind {
entry:
  store i64 0, ptr @total
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %from = getelementptr inbounds i64, ptr %in, i64 %i
  %x = load i64, ptr %from
  %old = load i64, ptr @total
  %pair = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %old, i64 %x)
  %overflow = extractvalue { i64, i1 } %pair, 1
  br i1 %overflow, label %fail, label %body
body:
  %sum = extractvalue { i64, i1 } %pair, 0
  store i64 %sum, ptr @total
  %next = add nuw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  %result = load i64, ptr @total
  store i64 %result, ptr %out
  ret void
fail:
  call void asm sideeffect "", "n"(i32 0)
  call void @llvm.trap()
  unreachable
}

; for i in 0..<n { out[i] = input[i] ^ 1; _fixLifetime(input) }
define void @fix_lifetime(ptr noalias %in, ptr noalias %out, i64 %n) nounwind {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds i64, ptr %in, i64 %i
  %x = load i64, ptr %from
  %y = xor i64 %x, 1
  %to = getelementptr inbounds i64, ptr %out, i64 %i
  store i64 %y, ptr %to
  call void @__swift_fixLifetime(ptr %in)
  %next = add nuw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; Weak, so that the optimizer cannot see that it is empty.
define weak hidden void @__swift_fixLifetime(ptr %object) nounwind {
  ret void
}
