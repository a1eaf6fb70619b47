-- A recursive fast Fourier transform over complex numbers finds the loudest tone in windowed signals.
local SAMPLES, ROUNDS = 1024, 380
local sin, cos, sqrt, floor, pi = math.sin, math.cos, math.sqrt, math.floor, math.pi

local function multiply(ar, ai, br, bi) return ar * br - ai * bi, ar * bi + ai * br end

local function fft(input, from, output, to, n, stride)
  local re, im = output.re, output.im
  if n == 1 then
    re[to], im[to] = input.re[from], input.im[from]
    return
  end
  local half = floor(n / 2)
  fft(input, from, output, to, half, stride * 2)
  fft(input, from + stride, output, to + half, half, stride * 2)
  for k = 0, half - 1 do
    local angle = -2 * pi * k / n
    local a, b = to + k, to + k + half
    local evenRe, evenIm = re[a], im[a]
    local oddRe, oddIm = multiply(cos(angle), sin(angle), re[b], im[b])
    re[a], im[a] = evenRe + oddRe, evenIm + oddIm
    re[b], im[b] = evenRe - oddRe, evenIm - oddIm
  end
end

local function loudestBin(spectrum, n, power)
  local best, peak = 0, 0
  for i = 1, n / 2 do
    local magnitude = sqrt(spectrum.re[i] ^ 2 + spectrum.im[i] ^ 2)
    power = power + magnitude
    if magnitude > peak then peak, best = magnitude, i - 1 end
  end
  return best, power
end

local bins, power = 0, 0
for round = 0, ROUNDS - 1 do
  local signal, spectrum = { re = {}, im = {} }, { re = {}, im = {} }
  local tone = 20 + round * 7 % 200
  for i = 1, SAMPLES do
    local t = 2 * pi * (i - 1) / SAMPLES
    signal.re[i] = (sin(tone * t) + 0.4 * cos(301.5 * t)) * (0.5 - 0.5 * cos(t))
    signal.im[i] = 0.0
  end
  fft(signal, 1, spectrum, 1, SAMPLES, 1)
  local best
  best, power = loudestBin(spectrum, SAMPLES, power)
  bins = bins + best
end
print(string.format("bins %d\npower %.2f", bins, power))
