function maxArea(height) {
  let left = 0;
  let right = height.length - 1;
  let best = 0;
  while (left < right) {
    best = Math.max(best, (right - left) * Math.min(height[left], height[right]));
    // The lower wall can do no better with a nearer partner.
    if (height[left] < height[right]) left++;
    else right--;
  }
  return best;
}
