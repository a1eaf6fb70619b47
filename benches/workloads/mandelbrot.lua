-- Floating point in locals: escape times over the Mandelbrot set.
local SIDE, LIMIT = 520, 200

local function escapeTime(real, imaginary)
  local x, y, step = 0.0, 0.0, 0
  while step < LIMIT and x * x + y * y <= 4.0 do
    x, y = x * x - y * y + real, 2.0 * x * y + imaginary
    step = step + 1
  end
  return step
end

local total = 0
for row = 0, SIDE - 1 do
  for column = 0, SIDE - 1 do
    total = total + escapeTime(3.0 * column / SIDE - 2.0, 3.0 * row / SIDE - 1.5)
  end
end
print(string.format("steps %d", total))
