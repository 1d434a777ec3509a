#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<(b);++i)
#define per(i,a,b) for(int i=(b)-1;i>=(a);--i)
#define CLR(x,v) memset(x,v,sizeof x)
#define pb push_back
#define sz(x) ((int)(x).size())
#define ID(x,y,d) (((x)*11+(y))*4+(d))
using namespace std;
typedef long long ll;
const int INF=0x3f3f3f3f,MOD=1e9+7,N=505;
const int X[]={-1,0,1,0},Y[]={0,-1,0,1};
vector<int> G[N];
int dis[N],pre[N],mp[128];
ll qpow(ll a,ll b){ll r=1;for(;b;b>>=1,a=a*a%MOD)if(b&1)r=r*a%MOD;return r;}
int main(){
#ifdef LOCAL
	freopen("in.txt","r",stdin);
#endif
	mp['N']=0;mp['W']=1;mp['S']=2;mp['E']=3;mp['F']=0;mp['L']=1;mp['R']=3;
	char nm[64],s[16];
	while(~scanf("%s",nm)&&strcmp(nm,"END")){
		int sx,sy,tx,ty,x,y;
		scanf("%d%d%s%d%d",&sx,&sy,s,&tx,&ty);
		int d=mp[s[0]],S=ID(sx+X[d],sy+Y[d],d),T=-1;
		rep(i,1,9)rep(j,1,9)rep(k,0,4)G[ID(i,j,k)].clear();
		while(scanf("%d",&x),x){
			scanf("%d",&y);
			while(scanf("%s",s),*s!='*')rep(i,1,strlen(s)){
				int e=(mp[*s]+mp[s[i]])&3;
				G[ID(x,y,mp[*s])].pb(ID(x+X[e],y+Y[e],e));
			}
		}
		CLR(dis,0x3f);CLR(pre,-1);
		queue<int>q;q.push(S);dis[S]=0;
		while(sz(q)){
			int u=q.front();q.pop();
			if(u/4==tx*11+ty){T=u;break;}
			for(int v:G[u]){
				if(dis[v]==INF)dis[v]=dis[u]+1,q.push(v);
				pre[v]=u;
			}
		}
		puts(nm);
		if(T<0){puts("  No Solution Possible");continue;}
		vector<int>a;
		for(int u=T,k=dis[T];k>=0;u=pre[u],k--)a.pb(u/4);
		a.pb(sx*11+sy);
		if(sz(a)>10)printf("dis=%d\n",dis[T]);
		int c=0;
		per(i,0,sz(a)){
			printf("%s(%d,%d)",c%10?" ":"  ",a[i]/11,a[i]%11);
			if(++c%10==0||!i)puts("");
		}
	}
}
