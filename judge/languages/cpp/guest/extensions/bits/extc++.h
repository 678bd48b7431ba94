// g++ has these in one header.
#pragma once
#include <bits/stdc++.h>
