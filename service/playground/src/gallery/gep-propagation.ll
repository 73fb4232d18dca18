; %p points into the middle of %array across a safepoint,
; where the collector may move the array. Afterwards only an
; offset goes round the loop, and %p is rebuilt at its use.

declare void @safepoint()

define i32 @sum(ptr addrspace(271) %array, i32 %n) gc "ark" {
entry:
  %first = getelementptr i8, ptr addrspace(271) %array, i64 16
  br label %loop

loop:
  %p = phi ptr addrspace(271) [ %first, %entry ], [ %q, %loop ]
  %left = phi i32 [ %n, %entry ], [ %fewer, %loop ]
  %total = phi i32 [ 0, %entry ], [ %added, %loop ]
  call void @safepoint()
  %x = load i32, ptr addrspace(271) %p
  %added = add i32 %total, %x
  %q = getelementptr i8, ptr addrspace(271) %p, i64 4
  %fewer = sub i32 %left, 1
  %more = icmp sgt i32 %fewer, 0
  br i1 %more, label %loop, label %done

done:
  ret i32 %added
}
