-- Calls, tables, strings, closures, the collector and the compiler.
local function fibonacci(n) return n < 2 and n or fibonacci(n - 1) + fibonacci(n - 2) end
print(fibonacci(30))

local function tree(depth) return depth == 0 and {} or { tree(depth - 1), tree(depth - 1) } end
local function size(node) return node[1] and 1 + size(node[1]) + size(node[2]) or 1 end
local nodes = 0
for _ = 1, 20 do nodes = nodes + size(tree(13)) end
print(nodes)

local numbers, counts = {}, {}
for i = 1, 100000 do numbers[i] = i * 7919 % 100003 end
table.sort(numbers, function(a, b) return a > b end)
for i = 1, #numbers do
  local word = ("w%d"):format(numbers[i] % 5000):upper()
  counts[word] = (counts[word] or 0) + math.floor(math.sqrt(i))
end
print(counts.W7, select(2, table.concat(numbers, " "):gsub("%d%d7", "")))

local sum = 0
for i = 1, 20000 do sum = sum + load("local a = " .. i .. " if a > 5 then return a * 2 end return 0")() end
print(sum)
