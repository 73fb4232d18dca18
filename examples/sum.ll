; The sum of an array of 32-bit integers. At O2, LLVM vectorizes the loop.
target triple = "x86_64-unknown-linux-gnu"

define i32 @sum(ptr %values, i64 %count) {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %total = phi i32 [ 0, %entry ], [ %added, %body ]
  %more = icmp slt i64 %i, %count
  br i1 %more, label %body, label %done

body:
  %address = getelementptr inbounds i32, ptr %values, i64 %i
  %value = load i32, ptr %address
  %added = add i32 %total, %value
  %next = add nsw i64 %i, 1
  br label %loop

done:
  ret i32 %total
}
