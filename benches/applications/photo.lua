-- A chain of filters blurs, sharpens and brightens a bitmap.
local WIDTH, HEIGHT, ROUNDS = 96, 64, 16
local floor, min, max = math.floor, math.min, math.max

local function clampByte(value) return min(255, max(0, floor(value + 0.5))) end

local Bitmap = {}
Bitmap.__index = Bitmap
function Bitmap.new(width, height, painter)
  local bytes = {}
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      local at = (y * width + x) * 3
      local red, green, blue = painter(x, y)
      bytes[at + 1] = red
      bytes[at + 2] = green
      bytes[at + 3] = blue
    end
  end
  return setmetatable({ width = width, height = height, bytes = bytes }, Bitmap)
end

function Bitmap:pixel(x, y)
  local width, height, bytes = self.width, self.height, self.bytes
  if x < 0 then x = 0 elseif x >= width then x = width - 1 end
  if y < 0 then y = 0 elseif y >= height then y = height - 1 end
  local at = (y * width + x) * 3
  return bytes[at + 1], bytes[at + 2], bytes[at + 3]
end

local function convolution(weights, divisor)
  return function(source)
    return Bitmap.new(source.width, source.height, function(x, y)
      local red, green, blue = 0, 0, 0
      for dy = -1, 1 do
        for dx = -1, 1 do
          local r, g, b = source:pixel(x + dx, y + dy)
          local weight = weights[(dy + 1) * 3 + dx + 2] / divisor
          red, green, blue = red + r * weight, green + g * weight, blue + b * weight
        end
      end
      return clampByte(red), clampByte(green), clampByte(blue)
    end)
  end
end

local function brighten(source)
  return Bitmap.new(source.width, source.height, function(x, y)
    local red, green, blue = source:pixel(x, y)
    return clampByte(red * 1.25), clampByte(green * 1.125), blue
  end)
end

local filters = {
  convolution({ 1, 2, 1, 2, 4, 2, 1, 2, 1 }, 16),
  convolution({ 0, -1, 0, -1, 5, -1, 0, -1, 0 }, 1),
  brighten,
}
local histogram = { 0, 0, 0, 0 }
for round = 0, ROUNDS - 1 do
  local image = Bitmap.new(WIDTH, HEIGHT, function(x, y)
    return (x * y + round) % 256, (x * 5 + round) % 256, y * 9 % 256
  end)
  for _, filter in ipairs(filters) do image = filter(image) end
  for y = 0, image.height - 1 do
    for x = 0, image.width - 1 do
      local red, green, blue = image:pixel(x, y)
      local band = floor((red + 2 * green + blue) / 256) + 1
      histogram[band] = histogram[band] + 1
    end
  end
end
for i, count in ipairs(histogram) do print(string.format("band %d: %d", i - 1, count)) end
