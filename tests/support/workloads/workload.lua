-- Tables, calls, sorting, patterns, coroutines, errors, the collector and floats.
local composite, primes = {}, 0
for n = 2, 10000 do
  if not composite[n] then
    primes = primes + 1
    for multiple = n * n, 10000, n do composite[multiple] = true end
  end
end
print("primes " .. primes)

local function fibonacci(n) return n < 2 and n or fibonacci(n - 1) + fibonacci(n - 2) end
print("fibonacci " .. fibonacci(25))

local shuffled = {}
for i = 1, 1000 do shuffled[i] = i * 367 % 1000 + 1 end
table.sort(shuffled)
print(("sorted %d %d %d"):format(shuffled[1], shuffled[500], shuffled[1000]))

print("words " .. ("the quick fox"):gsub("%a+", function(word) return word:upper():reverse() end))

local sum = 0
for square in coroutine.wrap(function() for i = 1, 10 do coroutine.yield(i * i) end end) do
  collectgarbage()
  sum = sum + square
end
print("squares " .. sum)

local _, thrown = pcall(error, { code = load("return 6 * 7")() })
print("caught " .. thrown.code)

print(("root %.6f"):format(math.sqrt(2)))
