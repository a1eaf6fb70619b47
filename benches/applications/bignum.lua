-- An immutable big-number class computes factorials and Fibonacci numbers and sums their digits.
local BASE, ROUNDS = 10000, 36
local floor = math.floor

local Big = {}
Big.__index = Big
local function new(limbs) return setmetatable({ limbs = limbs }, Big) end

function Big:plus(other)
  local a, b, result, carry = self.limbs, other.limbs, {}, 0
  for i = 1, math.max(#a, #b) do
    local sum = (a[i] or 0) + (b[i] or 0) + carry
    result[i] = sum % BASE
    carry = floor(sum / BASE)
  end
  if carry > 0 then result[#result + 1] = carry end
  return new(result)
end

function Big:times(factor)
  local result, carry = {}, 0
  for i, limb in ipairs(self.limbs) do
    local product = limb * factor + carry
    result[i] = product % BASE
    carry = floor(product / BASE)
  end
  if carry > 0 then result[#result + 1] = carry end
  return new(result)
end

function Big:__tostring()
  local parts = {}
  for i = #self.limbs, 1, -1 do
    parts[#parts + 1] = string.format(#parts > 0 and "%04d" or "%d", self.limbs[i])
  end
  return table.concat(parts)
end

local function digitSum(number)
  local text, sum = tostring(number), 0
  for i = 1, #text do sum = sum + text:byte(i) - 48 end
  return sum
end

local factorials, fibonaccis = 0, 0
for round = 0, ROUNDS - 1 do
  local product = new({ 1 })
  for n = 2, 400 + round % 10 do product = product:times(n) end
  factorials = factorials + digitSum(product)
  local a, b = new({ 0 }), new({ 1 })
  for _ = 1, 1500 + round % 10 do a, b = b, a:plus(b) end
  fibonaccis = fibonaccis + digitSum(a)
end
print(string.format("factorial digits %d\nfibonacci digits %d", factorials, fibonaccis))
