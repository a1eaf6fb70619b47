-- Doubles in tables: repeated multiplication of square matrices.
local SIZE, ROUNDS = 120, 14

local function newMatrix(seed)
  local rows = {}
  for i = 1, SIZE do
    local row = {}
    for j = 1, SIZE do row[j] = ((i - 1) * seed + j - 1) % 7 * 0.125 end
    rows[i] = row
  end
  return rows
end

local function multiply(product, left, right)
  for i = 1, SIZE do
    local row = left[i]
    for j = 1, SIZE do
      local sum = 0
      for k = 1, SIZE do sum = sum + row[k] * right[k][j] end
      product[i][j] = sum
    end
  end
end

local product, trace = newMatrix(0), 0
for round = 1, ROUNDS do
  multiply(product, newMatrix(round), newMatrix(round + 1))
  for i = 1, SIZE do trace = trace + product[i][i] end
end
print(string.format("trace %.6f", trace))
