function canJump(nums) {
  function canFinishFrom(i) {
    if (i + nums[i] >= nums.length - 1) return true;
    for (let next = i + 1; next <= i + nums[i]; next++) {
      if (canFinishFrom(next)) return true;
    }
    return false;
  }
  return canFinishFrom(0);
}
